#include "app/session/CoachWorker.h"

namespace noughts {

void CoachWorker::start(std::chrono::milliseconds time, std::function<void(Tools&)> job)
{
    constexpr std::size_t memory = 32 << 20;
    post({.time = time, .memory = memory}, false, std::move(job));
}

void CoachWorker::startAfresh(const Limits& limits, std::function<void(Tools&)> job)
{
    post(limits, true, std::move(job));
}

void CoachWorker::post(Limits limits, bool isAfresh, std::function<void(Tools&)> job)
{
    cancel();
    m_stop = {};
    limits.clock = m_clock;
    m_thread.post([this, limits, isAfresh, work = std::move(job), stop = m_stop.get_token()] {
        if (stop.stop_requested())
            return;
        if (isAfresh)
            m_judge.emplace();
        Budget budget(limits, stop);
        Tools tools{*m_judge, budget, m_random,
                    [this, stop](std::function<void()> deliver) {
                        m_outbox.post([stop, show = std::move(deliver)] {
                            if (!stop.stop_requested())
                                show();
                        });
                    },
                    stop};
        work(tools);
    });
}

} // namespace noughts
