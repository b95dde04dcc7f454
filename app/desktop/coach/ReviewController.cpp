#include "app/desktop/coach/ReviewController.h"

#include "app/wording/CoachWords.h"
#include "app/wording/GameWords.h"

namespace noughts {

ReviewController::ReviewController(const Workspace& workspace, QObject* parent)
    : Controller(workspace, parent), m_worker(workspace.seed, workspace.clock)
{
    m_stepper.setInterval(800);
    connect(&m_stepper, &QTimer::timeout, this,
            [this] { session().game().canRedo() ? session().redo() : m_stepper.stop(); });
    connect(commands().review, &QAction::triggered, this, &ReviewController::begin);
    connect(&window().taskPanel().graph(), &ChanceGraph::plyChosen, &session(), &Session::seek);
    connect(&session(), &Session::changed, this, &ReviewController::follow);
    connect(&window(), &MainWindow::escaped, this, [this] {
        const bool wasShowing = m_mode == Mode::Showing;
        close();
        if (wasShowing)
            session().seek(m_game.cursor());
    });
    connect(&session(), &Session::asideEnded, this, [this] {
        m_stepper.stop();
        if (m_mode == Mode::Demonstrating || m_mode == Mode::Retrying) {
            m_worker.cancel();
            m_mode = Mode::Showing;
        }
    });
}

void ReviewController::begin()
{
    close();
    session().noteHint();
    m_game = session().game();
    m_mode = Mode::Working;
    window().taskPanel().display(tr("Review"), tr("Looking at every move…"),
                                 {{tr("Cancel"), [this] { close(); }}});
    window().taskPanel().setProgress(0, m_game.length());
    const auto time = std::min<std::chrono::milliseconds>(
        usualReviewTime, m_game.length() * std::chrono::milliseconds(200));
    m_worker.start(time, [this, game = m_game](CoachWorker::Tools& tools) {
        const Review found = review(game, tools.judge, tools.budget, [&](int done) {
            tools.post([this, done] { window().taskPanel().setProgress(done, m_game.length()); });
        });
        tools.post([this, found] { finish(found); });
    });
}

void ReviewController::finish(const Review& found)
{
    m_review = found;
    m_mode = Mode::Showing;
    std::vector<double> chances{found.moves.front().before.chance};
    std::vector<int> slips;
    for (int ply = 0; const ReviewedMove& move : found.moves) {
        chances.push_back(moverAfter(ply++) == Mark::X ? move.chanceAfter : 1 - move.chanceAfter);
        if (move.better())
            slips.push_back(ply);
    }
    window().taskPanel().graph().setChances(chances, slips);
    session().seek(found.decidingMove ? *found.decidingMove + 1 : session().game().cursor());
}

void ReviewController::close()
{
    if (std::exchange(m_mode, Mode::Off) == Mode::Off)
        return;
    m_worker.cancel();
    window().taskPanel().dismiss();
    window().moveList().setRemarks({});
    window().board().model().setPointer({});
}

void ReviewController::follow()
{
    commands().review->setEnabled(session().game().length() > 0 && !session().isShared() &&
                                  !session().isAside());
    const bool isReviewedGame = !session().isAside() && !session().isShared() &&
                                session().game().rules() == m_game.rules() &&
                                std::ranges::equal(session().game().moves(), m_game.moves());
    if (m_mode == Mode::Retrying)
        judgeRetry();
    else if (m_mode != Mode::Demonstrating && !isReviewedGame)
        close();
    else if (m_mode == Mode::Showing)
        showReview();
}

void ReviewController::showReview()
{
    QString text = tr("No mistakes were found.");
    QList<TaskPanel::Button> buttons;
    if (const auto ply = slipInView()) {
        const ReviewedMove& slip = m_review.moves[*ply];
        text = CoachWords::slip(slip, *ply);
        buttons.append({tr("Try Again"), [this, ply] { retry(*ply); }});
        if (ply == m_review.decidingMove && m_review.isFinished)
            text += u' ' + tr("This decided the game.");
        if (ply == m_review.decidingMove)
            buttons.append({tr("Show Me Why"), [this] { demonstrate(); }});
        if (session().game().cursor() == *ply + 1)
            window().board().model().setPointer({slip.better(), {}});
    } else if (std::ranges::any_of(m_review.moves, [](const ReviewedMove& move) {
                   return move.better().has_value();
               })) {
        text = tr("No single move decided the game. The marked ones could be better.");
    }
    buttons.append({tr("Close"), [this] { close(); }});
    TaskPanel& panel = window().taskPanel();
    panel.display(tr("Review"), text, buttons, true);
    panel.graph().setPly(session().game().cursor());

    QStringList remarks;
    for (const ReviewedMove& move : m_review.moves)
        remarks << CoachWords::remark(move.grade);
    window().moveList().setRemarks(remarks);
}

std::optional<int> ReviewController::slipInView() const
{
    const int last = session().game().cursor() - 1;
    return last >= 0 && m_review.moves[last].better() ? last : m_review.decidingMove;
}

Game ReviewController::gameBefore(int ply) const
{
    Game game = m_game;
    game.seek(ply);
    game.truncate();
    return game;
}

void ReviewController::demonstrate()
{
    const int start = *m_review.decidingMove + 1;
    Game game = gameBefore(start);
    for (const Cell move : m_review.refutation)
        std::ignore = game.play(move);
    game.seek(start);
    m_mode = Mode::Demonstrating;
    window().moveList().setRemarks({});
    session().beginAside(game, Lineup::of({}, {}));
    window().taskPanel().display(
        tr("Review"),
        tr("This is how play can go after %1.").arg(GameWords::cell(game.moves()[start - 1])));
    m_stepper.start();
}

void ReviewController::retry(int ply)
{
    m_retriedPly = ply;
    m_mode = Mode::Retrying;
    window().moveList().setRemarks({});
    session().beginAside(gameBefore(ply), Lineup::againstOutsider(moverAfter(ply), tr("Coach")));
}

void ReviewController::judgeRetry()
{
    TaskPanel& panel = window().taskPanel();
    const ReviewedMove slip = m_review.moves[m_retriedPly];
    m_worker.cancel();
    if (session().board().ply() != m_retriedPly + 1) {
        panel.display(tr("Try Again"),
                      tr("Find a better move than %1.").arg(GameWords::cell(slip.move)));
        return;
    }
    panel.display(tr("Try Again"), tr("Thinking…"));
    m_worker.start(Limits::usualTime, [this, slip, board = gameBefore(m_retriedPly).board(),
                                       move = session().board().moves().back()](
                                          CoachWorker::Tools& tools) {
        tools.post([this, move,
                    isGood = move != slip.move &&
                             isAsGood(board, slip.before, move, tools.judge, tools.budget)] {
            const QString verdict = isGood ? tr("Yes! %1 is a good move.")
                                           : tr("Not quite: there is a better move than %1.");
            window().taskPanel().display(tr("Try Again"), verdict.arg(GameWords::cell(move)),
                                         {{tr("Try Another Move"), [this] { session().undo(); }}});
        });
    });
}

} // namespace noughts
