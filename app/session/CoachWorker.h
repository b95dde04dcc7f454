#pragma once

#include "app/session/Mailbox.h"
#include "engine/coach/Judge.h"

#include <QThread>

namespace noughts {

/// Runs one of the coach's jobs at a time on a thread of its own.
class CoachWorker final : public QObject {
    Q_OBJECT

public:
    /// What a job works with, on the worker's thread.
    struct Bench {
        Judge& judge;
        Budget& budget;
        Rng& random;
        /// Runs something on the caller's thread, unless the job has been cancelled by then.
        std::function<void(std::function<void()>)> post;
    };

    CoachWorker();
    ~CoachWorker() override;

    /// Cancels the job before it. The job must copy whatever it reads.
    void start(std::chrono::milliseconds time, std::function<void(Bench&)> job);
    void cancel() { m_stop.request_stop(); }

private:
    QThread m_thread;
    Mailbox m_inbox;
    Mailbox m_outbox;
    std::stop_source m_stop;

    // Only the worker's thread uses these.
    Judge m_judge;
    Rng m_random;
};

} // namespace noughts
