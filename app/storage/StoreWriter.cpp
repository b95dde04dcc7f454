#include "app/storage/StoreWriter.h"

#include "app/storage/Schema.h"

namespace noughts {

using namespace std::chrono_literals;

void StoreWriter::commit()
{
    if (!isFailing())
        attempt(m_lockTimeout);
}

void StoreWriter::retry()
{
    m_isRetryDue = false;
    // It does not wait for a lock, so that questions are answered meanwhile.
    if (!m_isClosed)
        attempt(0ms);
}

void StoreWriter::commitNow()
{
    if (!m_backlog.isEmpty())
        attempt(m_lockTimeout);
}

void StoreWriter::repair()
{
    try {
        replaceDamaged();
    } catch (const StoreError& error) {
        fail(error);
    }
}

void StoreWriter::close()
{
    if (!m_backlog.isEmpty())
        attempt(Database::usualTimeout);
    m_store.reset();
    m_isClosed = true;
}

void StoreWriter::read(const std::function<void(const Database*)>& query)
{
    commit();
    try {
        query(m_store ? m_store.get() : openStoreToRead(m_path, 0ms).get());
    } catch (const StoreError& error) {
        if (error.kind() == StoreError::Kind::Damaged && !isFailing())
            repair();
        query(nullptr);
    }
}

void StoreWriter::attempt(std::chrono::milliseconds lockTimeout)
{
    try {
        try {
            writeAll(lockTimeout);
        } catch (const StoreError& error) {
            if (error.kind() != StoreError::Kind::Damaged)
                throw;
            replaceDamaged();
            writeAll(lockTimeout);
        }
        if (std::exchange(m_retryDelay, 0ms) > 0ms)
            m_reports.health(std::nullopt);
    } catch (const StoreError& error) {
        fail(error);
    }
}

void StoreWriter::writeAll(std::chrono::milliseconds lockTimeout)
{
    connect(lockTimeout);
    while (!m_backlog.isEmpty())
        m_backlog.commitSome(*m_store);
}

void StoreWriter::connect(std::chrono::milliseconds lockTimeout)
{
    const StoreIdentity found(m_path);
    if (m_store && found == m_identity) {
        m_store->setLockTimeout(lockTimeout);
        return;
    }
    if (m_store)
        abandonStore(std::move(m_store), m_path, *m_identity);
    if (m_identity && !found.hasSameDatabase(*std::exchange(m_identity, std::nullopt)))
        m_reports.replaced({});
    m_store = openStoreAfresh(m_path, lockTimeout);
    m_identity = StoreIdentity(m_path);
}

void StoreWriter::replaceDamaged()
{
    m_store.reset();
    if (const auto salvaged = replaceIfDamaged(m_path)) {
        m_identity.reset();
        m_reports.replaced(salvaged);
    }
}

void StoreWriter::fail(const StoreError& error)
{
    // Only a new connection notices that a file has become writable. On a full disk, though, a new
    // one could not even read.
    if (error.kind() == StoreError::Kind::ReadOnly)
        m_store.reset();
    m_retryDelay = std::clamp<std::chrono::milliseconds>(2 * m_retryDelay, 250ms, 4s);
    m_reports.health(error);
    if (!std::exchange(m_isRetryDue, true))
        m_reports.retryIn(m_retryDelay);
}

} // namespace noughts
