#pragma once

#include "app/session/Mailbox.h"

#include <QThread>

namespace noughts {

/// A QThread that runs jobs in order, and starts with the first. Call it from one thread only.
/// As a member, it comes after all that its jobs use, so that it is destroyed before them.
class WorkerThread {
public:
    explicit WorkerThread(const char* name);
    /// Waits for every job.
    ~WorkerThread();
    Q_DISABLE_COPY_MOVE(WorkerThread)

    void post(std::function<void()> job);
    /// Returns once the job has run, and so has each before it.
    void await(std::function<void()> job = [] {});

private:
    QThread m_thread;
    Mailbox m_inbox;
};

} // namespace noughts
