#pragma once

#include <QFuture>
#include <QFutureWatcher>

namespace noughts {

/// Calls `take` with each result of the future, or once when a QFuture<void> has finished. The call
/// comes from the event loop of `context`, and not at all once `context` has gone or the future has
/// been cancelled.
///
/// Use this instead of QFuture::then(context, ...). In Qt 6.4 that asserts if the context has gone,
/// runs at once if the future has finished already, and hides exceptions.
template <typename T, typename Take>
void whenReady(const QFuture<T>& future, QObject* context, Take take)
{
    auto* watcher = new QFutureWatcher<T>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, watcher, &QObject::deleteLater);
    if constexpr (std::is_void_v<T>) {
        QObject::connect(watcher, &QFutureWatcherBase::finished, context,
                         [future, call = std::move(take)] {
                             if (!future.isCanceled())
                                 call();
                         });
    } else {
        QObject::connect(watcher, &QFutureWatcherBase::resultReadyAt, context,
                         [future, call = std::move(take)](int index) {
                             if (!future.isCanceled())
                                 call(future.resultAt(index));
                         });
    }
    watcher->setFuture(future);
}

} // namespace noughts
