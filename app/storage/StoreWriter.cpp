#include "app/storage/StoreWriter.h"

#include "app/storage/Schema.h"

#include <QFileInfo>

namespace noughts {

StoreWriter::~StoreWriter()
{
    m_thread.await([this] {
        commitQueue();
        m_store.reset();
        m_lock.reset();
    });
}

void StoreWriter::submit(Change change)
{
    ++m_pending;
    // The last of a backlog commits it all, in one transaction and with one wait for the lock.
    m_thread.post([this, queued = std::move(change)] {
        m_queue.push_back(queued);
        if (std::ssize(m_queue) == m_pending)
            commitQueue();
    });
}

void StoreWriter::flush()
{
    m_thread.await();
}

void StoreWriter::check()
{
    m_thread.post([this] { attempt([this] { checkStore(*m_store); }); });
}

void StoreWriter::close()
{
    m_thread.await([this] { m_store.reset(); });
}

void StoreWriter::hold(const QUuid& id)
{
    m_thread.post([this, id] { lock(id); });
}

bool StoreWriter::tryHold(const QUuid& id)
{
    bool isHeld = false;
    m_thread.await([&] { isHeld = lock(id); });
    return isHeld;
}

void StoreWriter::attempt(const std::function<void()>& work)
{
    try {
        if (!m_store)
            m_store = openStore(m_path);
        work();
    } catch (const StoreError& error) {
        m_store.reset();
        m_hasFailed = true;
        emit failed(error.kind(), QString::fromUtf8(error.what()));
    }
}

void StoreWriter::commitQueue()
{
    if (m_queue.empty())
        return;
    attempt([this] {
        m_store->write([this] {
            for (const Change& change : m_queue)
                change(*m_store);
        });
        m_pending -= static_cast<int>(m_queue.size());
        m_queue.clear();
        if (std::exchange(m_hasFailed, false))
            emit recovered();
    });
}

bool StoreWriter::lock(const QUuid& id)
{
    if (id == m_heldId)
        return true;
    auto file = std::make_unique<QLockFile>(QFileInfo(m_path).path() + u'/' +
                                            id.toString(QUuid::WithoutBraces) + ".lock");
    // A live holder keeps its file locked at any age; this only frees a dead one's sooner.
    file->setStaleLockTime(std::chrono::milliseconds(200));
    if (!file->tryLock() && file->error() == QLockFile::LockFailedError)
        return false;
    m_lock = std::move(file);
    m_heldId = id;
    return true;
}

} // namespace noughts
