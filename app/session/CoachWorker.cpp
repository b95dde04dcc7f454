#include "app/session/CoachWorker.h"

namespace noughts {

CoachWorker::CoachWorker() : m_random(std::random_device{}())
{
    m_thread.setObjectName("coach");
    m_inbox.moveToThread(&m_thread);
}

CoachWorker::~CoachWorker()
{
    cancel();
    if (m_thread.isRunning())
        m_inbox.await();
    m_thread.quit();
    m_thread.wait();
}

void CoachWorker::start(std::chrono::milliseconds time, std::function<void(Bench&)> job)
{
    constexpr std::size_t memory = 32 << 20;
    cancel();
    m_stop = {};
    if (!m_thread.isRunning())
        m_thread.start();
    m_inbox.post([this, time, work = std::move(job), stop = m_stop.get_token()] {
        if (stop.stop_requested())
            return;
        Budget budget({.time = time, .memory = memory}, stop);
        Bench bench{m_judge, budget, m_random, [this, stop](std::function<void()> deliver) {
                        m_outbox.post([stop, show = std::move(deliver)] {
                            if (!stop.stop_requested())
                                show();
                        });
                    }};
        work(bench);
    });
}

} // namespace noughts
