#include "ui/sound/SoundThread.h"

#include "ui/sound/Speaker.h"

namespace noughts {

SoundThread::SoundThread() : m_thread([this](const std::stop_token& stop) { run(stop); }) {}

void SoundThread::play(Tune tune, std::chrono::milliseconds patience)
{
    // Enough for a last move and its result. More pile up only while the device is slow to open.
    constexpr std::size_t mostWaiting = 2;
    const std::scoped_lock lock(m_mutex);
    if (m_queue.size() == mostWaiting)
        m_queue.pop_front();
    m_queue.push_back({std::move(tune), patience});
    m_wake.notify_one();
}

void SoundThread::run(const std::stop_token& stop)
{
    while (awaitTune(stop)) {
        const Speaker speaker;
        while (const std::optional<QueuedTune> next = takeTune(stop)) {
            if (speaker.isOpen() && speaker.backlog() <= next->patience)
                speaker.queue(synthesise(next->tune));
        }
    }
}

bool SoundThread::awaitTune(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    m_wake.wait(lock, stop, [this] { return !m_queue.empty(); });
    return !stop.stop_requested();
}

std::optional<SoundThread::QueuedTune> SoundThread::takeTune(const std::stop_token& stop)
{
    constexpr std::chrono::seconds longSilence(15);
    std::unique_lock lock(m_mutex);
    m_wake.wait_for(lock, stop, longSilence, [this] { return !m_queue.empty(); });
    if (m_queue.empty() || stop.stop_requested())
        return std::nullopt;
    QueuedTune next = std::move(m_queue.front());
    m_queue.pop_front();
    return next;
}

} // namespace noughts
