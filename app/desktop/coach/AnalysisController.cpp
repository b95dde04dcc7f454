#include "app/desktop/coach/AnalysisController.h"

#include "app/wording/CoachWords.h"

namespace noughts {
namespace {

ValueNotes notesOf(const std::vector<MoveValue>& moves)
{
    constexpr double nearlyBest = 0.04;
    ValueNotes notes;
    for (const MoveValue& move : moves) {
        static_assert(static_cast<int>(ValueNote::Kind::Win) == static_cast<int>(Value::Win));
        notes[move.move] = {static_cast<ValueNote::Kind>(move.value), CoachWords::value(move),
                            CoachWords::shortValue(move),
                            move.value == Value::Unknown &&
                                move.chance >= moves.front().chance - nearlyBest,
                            move.line};
    }
    return notes;
}

} // namespace

AnalysisController::AnalysisController(const Workspace& workspace, QObject* parent)
    : Controller(workspace, parent), m_worker(workspace.seed, workspace.clock)
{
    connect(commands().moveValues, &QAction::toggled, this, &AnalysisController::follow);
    connect(commands().analyse, &QAction::triggered, this, &AnalysisController::setAnalysing);
    connect(&session(), &Session::changed, this, &AnalysisController::follow);
    connect(&session(), &Session::asideEnded, this, [this] {
        commands().analyse->setChecked(false);
        if (const auto showedValues = std::exchange(m_showedValues, std::nullopt)) {
            commands().moveValues->setChecked(*showedValues);
            window().taskPanel().dismiss();
        }
    });
}

void AnalysisController::setAnalysing(bool isWanted)
{
    if (!isWanted) {
        session().endAside();
        return;
    }
    session().noteHint();
    session().beginAside(session().game(), Lineup::of({}, {}));
    m_showedValues = commands().moveValues->isChecked();
    commands().analyse->setChecked(true);
    commands().moveValues->setChecked(true);
    window().taskPanel().display(
        tr("Analysis"), tr("Move both sides to try things out. Your game waits as you left it."));
}

void AnalysisController::follow()
{
    for (QAction* action : {commands().moveValues, commands().analyse})
        action->setEnabled(!session().isShared());
    const Session::State state = session().state();
    const bool isWanted = commands().moveValues->isChecked() && !session().isShared() &&
                          (state == Session::State::HumanToMove || state == Session::State::Held);
    const auto board = isWanted ? std::optional(session().board()) : std::nullopt;
    if (std::exchange(m_board, board) == board)
        return;
    m_worker.cancel();
    window().board().model().setValues({});
    if (!board)
        return;
    m_worker.start(std::chrono::seconds(20), [this, position = *board](CoachWorker::Tools& tools) {
        analyse(position, tools.judge, tools.budget, [&](const std::vector<MoveValue>& moves) {
            tools.post([this, moves] {
                window().board().model().setValues(notesOf(moves));
                session().noteHint();
            });
        });
    });
}

} // namespace noughts
