#pragma once

#include <QFuture>
#include <QPromise>
#include <QThread>

#include <atomic>
#include <deque>
#include <functional>
#include <mutex>

namespace noughts {

/// A QThread that runs jobs in order, and starts with the first, which its owner must post.
/// As a member, it comes after all that its jobs use, so that it is destroyed before them.
class WorkerThread final : public QObject {
    Q_OBJECT

public:
    explicit WorkerThread(const char* name);
    /// Waits for every job.
    ~WorkerThread() override;

    void post(std::function<void()> job);
    /// The job adds its results to the promise. It is skipped if the future is cancelled first.
    template <typename T>
    QFuture<T> run(std::function<void(QPromise<T>&)> job)
    {
        const auto promise = std::make_shared<QPromise<T>>();
        promise->start();
        post([promise, work = std::move(job)] {
            if (!promise->isCanceled())
                work(*promise);
            promise->finish();
        });
        return promise->future();
    }

    /// Only for one of its own jobs to call. The end does not wait for it.
    void postLater(std::chrono::milliseconds delay, std::function<void()> job);
    /// Returns once the job has run, and so has each before it.
    void await(std::function<void()> job);
    /// Returns once every job posted so far has run.
    void drain();
    /// How many jobs have been posted so far.
    std::uint64_t jobCount() const { return m_jobCount; }

signals:
    void posted();

private:
    void runNext();

    QThread m_thread;
    /// Lives on the thread, and receives posted().
    QObject m_receiver;
    /// Qt's event queue could carry the jobs, but ThreadSanitizer cannot see its locks.
    std::deque<std::function<void()>> m_jobs;
    std::mutex m_mutex;
    std::atomic<std::uint64_t> m_jobCount = 0;
};

} // namespace noughts
