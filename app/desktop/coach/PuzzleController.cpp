#include "app/desktop/coach/PuzzleController.h"

#include "app/wording/CoachWords.h"
#include "app/wording/GameWords.h"

namespace noughts {
namespace {

constexpr auto streakKey = "puzzle streak";

} // namespace

PuzzleController::PuzzleController(const Workspace& workspace, QObject* parent)
    : Controller(workspace, parent), m_worker(workspace.seed, workspace.clock)
{
    connect(commands().puzzles, &QAction::triggered, this, [this] {
        archive().flush();
        m_streak = std::max(0, archive().value(streakKey).toInt());
        next();
    });
    connect(&session(), &Session::changed, this, &PuzzleController::follow);
    connect(&session(), &Session::asideEnded, this, [this] {
        m_worker.cancel();
        m_puzzle.reset();
        if (std::exchange(m_isActive, false))
            window().taskPanel().dismiss();
    });
}

void PuzzleController::next()
{
    constexpr int longest = 7;
    const Rules rules = session().game().rules();
    session().beginAside(Game(rules), Lineup::againstOutsider(Mark::O, tr("Coach")));
    commands().moveValues->setChecked(false);
    m_isActive = true;
    say(tr("Thinking…"));
    m_worker.start(
        std::chrono::seconds(4), [this, rules, hardest = std::min(3 + m_streak / 2 * 2, longest)](
                                     CoachWorker::Tools& tools) {
            std::optional<Puzzle> puzzle;
            for (int plies = hardest; plies > 0 && !puzzle; plies -= 2) {
                puzzle = tools.budget.within(0.5, Budget::anyNodes, [&] {
                    return makePuzzle(rules, plies, tools.judge, tools.budget, tools.random);
                });
            }
            tools.post([this, rules, puzzle] {
                puzzle ? present(*puzzle) : say(CoachWords::noPuzzle(rules));
            });
        });
}

void PuzzleController::present(const Puzzle& puzzle)
{
    session().beginAside(puzzle.game,
                         Lineup::againstOutsider(puzzle.game.board().toMove(), tr("Coach")));
    m_isActive = true;
    m_isFirstAttempt = true;
    m_puzzle = puzzle;
    follow();
}

void PuzzleController::follow()
{
    commands().puzzles->setEnabled(!session().isShared());
    if (!m_puzzle)
        return;
    m_worker.cancel();
    const Board& board = session().board();
    if (session().round().hasHints)
        m_isFirstAttempt = false;
    if (board.outcome().result == winFor(m_puzzle->game.board().toMove())) {
        setStreak(m_streak + 1);
        say(tr("Solved!"), {{tr("Next Puzzle"), [this] { next(); }}});
    } else if (!session().humanOnTurn()) {
        defend();
    } else if (board.ply() == m_puzzle->game.length()) {
        say(CoachWords::task(board.toMove(), static_cast<int>(m_puzzle->solution.size())));
    } else {
        say(tr("Good. Keep going."));
    }
}

void PuzzleController::defend()
{
    m_worker.start(Limits::usualTime, [this, board = session().board()](CoachWorker::Tools& tools) {
        Solver& solver = tools.judge.solver();
        const Verdict proved = solver.solve(board, tools.budget);
        const Verdict verdict = tools.budget.within(
            0.3, Budget::anyNodes, [&] { return solver.measure(board, proved, tools.budget); });
        tools.post([this, verdict] {
            if (verdict.value == Value::Loss) {
                session().outsiderOnTurn()->deliver(*verdict.move);
                return;
            }
            setStreak(0);
            say(verdict.value == Value::Unknown ? tr("The coach finds no forced win after that.")
                                                : tr("That lets the win slip away."),
                {{tr("Try Again"), [this] { session().undo(); }},
                 {tr("Show Solution"), [this] { showSolution(*m_puzzle); }},
                 {tr("Next Puzzle"), [this] { next(); }}});
        });
    });
}

void PuzzleController::showSolution(Puzzle puzzle)
{
    const int start = puzzle.game.length();
    QStringList names;
    for (const Cell move : puzzle.solution) {
        std::ignore = puzzle.game.play(move);
        names << GameWords::cell(move);
    }
    puzzle.game.seek(start);
    session().beginAside(puzzle.game, Lineup::of({}, {}));
    m_isActive = true;
    window().board().model().setPointer({puzzle.solution.front(), puzzle.solution});
    say(tr("The solution: %1. Redo plays it out.").arg(names.join(u' ')),
        {{tr("Next Puzzle"), [this] { next(); }}});
}

void PuzzleController::say(const QString& text, const QList<TaskPanel::Button>& buttons)
{
    window().taskPanel().display(tr("Puzzle"),
                                 text + u'\n' + tr("Solved in a row: %1").arg(m_streak), buttons);
}

void PuzzleController::setStreak(int streak)
{
    if (!std::exchange(m_isFirstAttempt, false))
        return;
    m_streak = streak;
    archive().setValue(streakKey, QString::number(streak));
}

} // namespace noughts
