#include "app/desktop/Loading.h"

#include "app/desktop/FileController.h"
#include "app/session/Futures.h"
#include "app/wording/UserError.h"
#include "ui/panels/ProgressRow.h"

#include <QBoxLayout>
#include <QDialog>

namespace noughts {

void loadAtOnce(MainWindow& window, const std::function<AfterLoading()>& work)
{
    try {
        window.notice().setMessage({});
        work()();
    } catch (const UserError& error) {
        window.notice().setMessage(error.message());
    }
}

QFuture<void> loadOnThread(MainWindow& window, WorkerThread& thread, const QString& name,
                           const std::function<AfterLoading()>& work)
{
    const QFuture<AfterLoading> loading =
        thread.run<AfterLoading>([work](QPromise<AfterLoading>& promise) {
            try {
                promise.addResult(work());
            } catch (const UserError& error) {
                promise.addResult(AfterLoading([error] { throw UserError(error); }));
            }
        });
    QFuture<void> whole(loading);

    auto* dialog = new QDialog(&window);
    auto* progress = new ProgressRow;
    dialog->setObjectName("opening");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(window.windowTitle());
    (new QVBoxLayout(dialog))->addWidget(progress);
    progress->display(WorkProgress{FileController::tr("Opening %1…").arg(name)});
    dialog->resize(24 * dialog->fontMetrics().height(), 0);
    QObject::connect(progress, &ProgressRow::cancelled, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::rejected, dialog, [whole]() mutable { whole.cancel(); });
    auto* watcher = new QFutureWatcher<void>(dialog);
    QObject::connect(watcher, &QFutureWatcherBase::canceled, dialog, &QDialog::reject);
    watcher->setFuture(whole);
    whenReady(loading, dialog, [&window, dialog](const AfterLoading& next) {
        dialog->accept();
        loadAtOnce(window, [&next] { return next; });
    });
    dialog->open();
    return whole;
}

} // namespace noughts
