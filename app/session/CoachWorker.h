#pragma once

#include "app/session/WorkerThread.h"
#include "engine/coach/Judge.h"

namespace noughts {

/// Runs one of the coach's jobs at a time on a thread of its own.
class CoachWorker final : public QObject {
    Q_OBJECT

public:
    /// What a job works with, on the worker's thread.
    struct Tools {
        Judge& judge;
        Budget& budget;
        Rng& random;
        /// Runs something on the caller's thread, unless the job has been cancelled by then.
        std::function<void(std::function<void()>)> post;
        /// For a job that runs until it is cancelled, whatever the budget.
        std::stop_token stop;
    };

    CoachWorker(std::uint64_t seed, Clock clock) : m_clock(std::move(clock)), m_random(seed) {}
    ~CoachWorker() override { cancel(); }

    /// Cancels the job before it. The job must copy whatever it reads.
    void start(std::chrono::milliseconds time, std::function<void(Tools&)> job);
    /// The same with a judge that has seen nothing before, so that limits of work alone give the
    /// same result every time.
    void startAfresh(const Limits& limits, std::function<void(Tools&)> job);
    void cancel() { m_stop.request_stop(); }

private:
    void post(Limits limits, bool isAfresh, std::function<void(Tools&)> job);

    Mailbox m_outbox;
    std::stop_source m_stop;
    Clock m_clock;

    // Only the worker's thread uses these.
    std::optional<Judge> m_judge{std::in_place};
    Rng m_random;

    WorkerThread m_thread{"coach"};
};

} // namespace noughts
