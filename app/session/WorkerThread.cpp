#include "app/session/WorkerThread.h"

#include <QTimer>

#include <future>

namespace noughts {

WorkerThread::WorkerThread(const char* name)
{
    m_thread.setObjectName(name);
    m_receiver.moveToThread(&m_thread);
    connect(this, &WorkerThread::posted, &m_receiver, [this] { runNext(); }, Qt::QueuedConnection);
}

WorkerThread::~WorkerThread()
{
    if (m_thread.isRunning())
        await([this] { qDeleteAll(m_receiver.findChildren<QTimer*>()); });
    m_thread.quit();
    m_thread.wait();
}

void WorkerThread::post(std::function<void()> job)
{
    if (!m_thread.isRunning())
        m_thread.start();
    ++m_jobCount;
    const std::scoped_lock lock(m_mutex);
    m_jobs.push_back(std::move(job));
    emit posted();
}

void WorkerThread::runNext()
{
    std::unique_lock lock(m_mutex);
    const std::function<void()> job = std::move(m_jobs.front());
    m_jobs.pop_front();
    lock.unlock();
    job();
}

void WorkerThread::postLater(std::chrono::milliseconds delay, std::function<void()> job)
{
    auto* timer = new QTimer(&m_receiver);
    timer->setSingleShot(true);
    timer->callOnTimeout(timer, &QObject::deleteLater);
    timer->callOnTimeout(timer, std::move(job));
    timer->start(delay);
}

void WorkerThread::await(std::function<void()> job)
{
    const auto task = std::make_shared<std::packaged_task<void()>>(std::move(job));
    const std::future<void> done = task->get_future();
    post([task] { (*task)(); });
    done.wait();
}

void WorkerThread::drain()
{
    if (m_thread.isRunning())
        await([] {});
}

} // namespace noughts
