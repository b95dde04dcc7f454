#pragma once

#include "app/session/WorkerThread.h"
#include "ui/MainWindow.h"

namespace noughts {

/// What is left to do on the window's thread once something has been read.
using AfterLoading = std::function<void()>;

/// Does the work and what it leaves. The window says what a UserError from either does.
void loadAtOnce(MainWindow& window, const std::function<AfterLoading()>& work);

/// The same with the work on a thread, behind a dialog that names it and has Cancel. Cancelling the
/// future closes the dialog too.
QFuture<void> loadOnThread(MainWindow& window, WorkerThread& thread, const QString& name,
                           const std::function<AfterLoading()>& work);

} // namespace noughts
