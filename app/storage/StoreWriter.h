#pragma once

#include "app/storage/Backlog.h"
#include "app/storage/Recovery.h"

namespace noughts {

/// Gets a Backlog into the store, whatever becomes of the file. Only one thread ever uses it.
class StoreWriter {
public:
    struct Reports {
        /// Writing has failed, or with no error works again.
        std::function<void(std::optional<StoreError>)> health;
        /// Another file is the store now. If the old one was damaged, this is what came of it.
        std::function<void(std::optional<Salvaged>)> replaced;
        /// Asks for a call of retry() after this time.
        std::function<void(std::chrono::milliseconds)> retryIn;
    };

    StoreWriter(QString path, std::chrono::milliseconds lockTimeout, Reports reports)
        : m_path(std::move(path)), m_lockTimeout(lockTimeout), m_reports(std::move(reports))
    {
    }

    Backlog& backlog() { return m_backlog; }
    /// Commits the backlog. After a failure it returns at once, until retry() has worked.
    void commit();
    void retry();
    /// Tries at once, whatever has failed before, and waits for a lock.
    void commitNow();
    /// Replaces the store after a reader has found it damaged.
    void repair();
    /// Makes a last attempt, and lets go of the file.
    void close();

    /// Runs a query on the store. It is run with null if the store cannot be read.
    void read(const std::function<void(const Database*)>& query);

private:
    void attempt(std::chrono::milliseconds lockTimeout);
    void writeAll(std::chrono::milliseconds lockTimeout);
    void connect(std::chrono::milliseconds lockTimeout);
    void replaceDamaged();
    void fail(const StoreError& error);
    bool isFailing() const { return m_retryDelay.count() > 0; }

    QString m_path;
    std::chrono::milliseconds m_lockTimeout;
    Reports m_reports;
    Backlog m_backlog;
    std::unique_ptr<Database> m_store;
    /// The files that were last opened.
    std::optional<StoreIdentity> m_identity;
    std::chrono::milliseconds m_retryDelay{0};
    bool m_isRetryDue = false;
    bool m_isClosed = false;
};

} // namespace noughts
