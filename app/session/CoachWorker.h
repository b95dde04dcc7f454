#pragma once

#include "app/session/Futures.h"
#include "app/session/WorkerThread.h"
#include "engine/coach/Judge.h"

namespace noughts {

/// Runs one of the coach's jobs at a time on a thread of its own.
class CoachWorker {
public:
    /// What a job works with, on the worker's thread.
    struct Tools {
        Judge& judge;
        Budget& budget;
        Rng& random;
        /// For a job that runs until it is cancelled, whatever the budget.
        std::stop_token stop;
    };
    /// It must copy whatever it reads, and may add any number of results.
    template <typename T>
    using Job = std::function<void(QPromise<T>&, Tools&)>;

    CoachWorker(std::uint64_t seed, Clock clock) : m_clock(std::move(clock)), m_random(seed) {}
    ~CoachWorker() { cancel(); }
    Q_DISABLE_COPY_MOVE(CoachWorker)

    /// Cancels the job before it.
    template <typename T>
    QFuture<T> start(std::chrono::milliseconds time, Job<T> job)
    {
        constexpr std::size_t memory = 32 << 20;
        return run({.time = time, .memory = memory}, std::move(job));
    }

    /// The same with a judge that has seen nothing before, so that limits of work alone give the
    /// same result every time.
    template <typename T>
    QFuture<T> startAfresh(const Limits& limits, Job<T> job)
    {
        m_thread.post([this] { m_judge.emplace(); });
        return run(limits, std::move(job));
    }

    /// Stops the job, and cancels its future.
    void cancel()
    {
        m_job.cancel();
        m_stop.request_stop();
    }

private:
    template <typename T>
    QFuture<T> run(Limits limits, Job<T> job)
    {
        cancel();
        m_stop = {};
        limits.clock = m_clock;
        QFuture<T> future = m_thread.run<T>(
            [this, limits, work = std::move(job), stop = m_stop.get_token()](QPromise<T>& promise) {
                Budget budget(limits, stop);
                Tools tools{*m_judge, budget, m_random, stop};
                work(promise, tools);
            });
        m_job = QFuture<void>(future);
        return future;
    }

    QFuture<void> m_job;
    std::stop_source m_stop;
    Clock m_clock;

    // Only the worker's thread uses these.
    std::optional<Judge> m_judge{std::in_place};
    Rng m_random;

    WorkerThread m_thread{"coach"};
};

} // namespace noughts
