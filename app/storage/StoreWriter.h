#pragma once

#include "app/session/WorkerThread.h"
#include "app/storage/Database.h"

#include <QLockFile>
#include <QUuid>

#include <atomic>
#include <deque>

namespace noughts {

/// Commits changes in order on a thread of its own. A change that fails stays queued, and is tried
/// again with the next one. Call it from one thread only.
class StoreWriter final : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(const Database&)>;

    explicit StoreWriter(QString path) : m_path(std::move(path)) {}
    /// Commits what is queued first.
    ~StoreWriter() override;

    void submit(Change change);
    /// Waits until every change has been committed or has failed.
    void flush();
    bool hasPending() const { return m_pending > 0; }
    /// Looks for damage, in the background.
    void check();
    /// Lets go of the file until the next change.
    void close();

    /// Marks one round as in play here, for as long as this process lives or until the next call.
    void hold(const QUuid& id);
    /// The same, but waits to learn whether another process holds it.
    bool tryHold(const QUuid& id);

signals:
    // Emitted on the writer's thread.
    void failed(noughts::StoreError::Kind kind, const QString& detail);
    void recovered();

private:
    void attempt(const std::function<void()>& work);
    void commitQueue();
    bool lock(const QUuid& id);

    QString m_path;
    std::atomic<int> m_pending = 0;

    // Only the writer's thread uses these.
    std::unique_ptr<Database> m_store;
    std::deque<Change> m_queue;
    std::unique_ptr<QLockFile> m_lock;
    QUuid m_heldId;
    bool m_hasFailed = false;

    WorkerThread m_thread{"store"};
};

} // namespace noughts
