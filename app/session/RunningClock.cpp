#include "app/session/RunningClock.h"

namespace noughts {
namespace {

constexpr GameClock::Time lookInterval{200};

} // namespace

RunningClock::RunningClock(Clock now) : m_now(std::move(now))
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &RunningClock::look);
}

GameClock RunningClock::read() const
{
    GameClock times = m_times;
    if (m_side != Mark::None)
        times.spend(m_side, std::chrono::round<GameClock::Time>(m_now() - m_since));
    return times;
}

void RunningClock::set(const GameClock& times, Mark side)
{
    m_times = times;
    m_side = times.control.isOn() ? side : Mark::None;
    m_timer.stop();
    if (m_side == Mark::None)
        return;
    m_since = m_lastTick = m_now();
    m_wasLow = times.leftFor(side) <= times.control.lowTime();
    lookLater();
}

void RunningClock::look()
{
    const GameClock times = read();
    const Mark side = m_side;
    if (times.hasRunOut(side)) {
        set(times, Mark::None);
        emit ranOut(side);
        return;
    }
    lookLater();
    if (times.leftFor(side) <= times.control.lowTime() && !std::exchange(m_wasLow, true))
        emit ranLow(side);
    if (const auto now = m_now(); now - m_lastTick + lookInterval >= std::chrono::seconds(1)) {
        m_lastTick = now;
        emit ticked();
    }
}

void RunningClock::lookLater()
{
    m_timer.start(std::min(read().leftFor(m_side), lookInterval));
}

} // namespace noughts
