#pragma once

#include "app/session/WorkerThread.h"
#include "ui/dialogs/CharsetDialog.h"

namespace noughts {

/// Opens the dialog, and keeps its preview up to date. With a worker, which is for a large game,
/// `previewOf` runs on that thread.
void openWithPreview(
    CharsetDialog& dialog, WorkerThread* worker,
    const std::function<CharsetDialog::Preview(const QString& charset)>& previewOf);

} // namespace noughts
