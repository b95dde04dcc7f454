#include "app/desktop/CharsetPreview.h"

#include "app/session/Futures.h"

namespace noughts {

void openWithPreview(CharsetDialog& dialog, WorkerThread* worker,
                     const std::function<CharsetDialog::Preview(const QString&)>& previewOf)
{
    using Preview = CharsetDialog::Preview;
    const auto awaited = std::make_shared<QFuture<Preview>>();
    const auto update = [&dialog, worker, previewOf, awaited] {
        if (!worker) {
            dialog.display(previewOf(dialog.charset()));
            return;
        }
        awaited->cancel();
        dialog.display({CharsetDialog::tr("Reading…"), {}, false});
        *awaited =
            worker->run<Preview>([previewOf, name = dialog.charset()](QPromise<Preview>& promise) {
                promise.addResult(previewOf(name));
            });
        whenReady(*awaited, &dialog,
                  [&dialog](const Preview& preview) { dialog.display(preview); });
    };
    QObject::connect(&dialog, &CharsetDialog::pointed, &dialog, update);
    QObject::connect(&dialog, &QDialog::finished, &dialog, [awaited] { awaited->cancel(); });
    update();
    dialog.open();
}

} // namespace noughts
