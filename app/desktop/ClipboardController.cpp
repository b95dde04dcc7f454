#include "app/desktop/ClipboardController.h"

#include "app/wording/Arguments.h"
#include "app/wording/ProblemWords.h"
#include "engine/records/GameText.h"

#include <QClipboard>
#include <QGuiApplication>

namespace noughts {

ClipboardController::ClipboardController(const Workspace& workspace, QObject* parent)
    : Controller(workspace, parent)
{
    connect(commands().copy, &QAction::triggered, this, &ClipboardController::copy);
    connect(commands().paste, &QAction::triggered, this, &ClipboardController::paste);
}

void ClipboardController::copy()
{
    QGuiApplication::clipboard()->setText(QString::fromStdString(gameText(session().board())));
}

void ClipboardController::paste()
{
    try {
        session().start(Arguments::game(QGuiApplication::clipboard()->text()), session().players());
        window().notice().setMessage({});
    } catch (const UserError& error) {
        window().notice().setMessage(tr("Nothing was pasted. %1").arg(error.message()));
    }
}

} // namespace noughts
