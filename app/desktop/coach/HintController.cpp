#include "app/desktop/coach/HintController.h"

#include "app/wording/CoachWords.h"
#include "app/wording/GameWords.h"

namespace noughts {

HintController::HintController(const Workspace& workspace, QObject* parent)
    : Controller(workspace, parent), m_worker(workspace.seed, workspace.clock)
{
    connect(commands().hint, &QAction::triggered, this, &HintController::giveHint);
    connect(&session(), &Session::changed, this, &HintController::follow);
    connect(&window(), &MainWindow::escaped, this, [this] {
        withdraw();
        window().board().model().setPointer({});
    });
}

void HintController::giveHint()
{
    m_board = session().board();
    session().noteHint();
    window().hintPanel().display(tr("Hint"), tr("Thinking…"));
    m_worker.start(
        std::chrono::milliseconds(700), [this, board = *m_board](CoachWorker::Tools& tools) {
            tools.post([this, hint = findHint(board, tools.judge, tools.budget)] {
                window().hintPanel().display(tr("Try %1").arg(GameWords::cell(hint.move)),
                                             CoachWords::reason(hint));
                window().board().model().setPointer({hint.move, hint.cells});
            });
        });
}

void HintController::follow()
{
    commands().hint->setEnabled(session().humanOnTurn() && !session().isShared());
    if (m_board && (m_board != session().board() || session().isShared()))
        withdraw();
}

void HintController::withdraw()
{
    m_board.reset();
    m_worker.cancel();
    window().hintPanel().dismiss();
}

} // namespace noughts
