#include "app/desktop/HintController.h"

#include "app/activities/CoachPointers.h"
#include "app/wording/CoachWords.h"
#include "app/wording/GameWords.h"

namespace noughts {

HintController::HintController(const Workspace& workspace, QObject* parent)
    : Controller(workspace, parent), m_worker(workspace.seed, workspace.clock)
{
    connect(commands().hint, &QAction::triggered, this, &HintController::giveHint);
    connect(&window(), &MainWindow::escaped, this, [this] {
        withdraw();
        emit changed();
    });
}

void HintController::follow(const QUuid& subject, const std::optional<Board>& position)
{
    if (subject == m_subject && position == m_position)
        return;
    m_subject = subject;
    m_position = position;
    withdraw();
}

void HintController::giveHint()
{
    activities().top().noteHelp();
    window().page().hintPanel().display(Task{tr("Hint"), tr("Thinking…")});
    m_worker.start(Limits::usualTime, [this, board = *m_position](CoachWorker::Tools& tools) {
        tools.post(
            [this, rules = board.rules(), hint = findHint(board, tools.judge, tools.budget)] {
                const QString advice = hint.move == passMove
                                           ? tr("Try a pass")
                                           : tr("Try %1").arg(GameWords::move(hint.move));
                window().page().hintPanel().display(Task{advice, CoachWords::reason(hint, rules)});
                m_pointer = pointerFor(hint, rules);
                emit changed();
            });
    });
}

void HintController::withdraw()
{
    m_worker.cancel();
    m_pointer = {};
    window().page().hintPanel().display(std::nullopt);
}

} // namespace noughts
