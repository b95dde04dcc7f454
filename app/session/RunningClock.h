#pragma once

#include "engine/game/GameClock.h"
#include "engine/search/Limits.h"

#include <QTimer>

namespace noughts {

/// A GameClock that runs for one side at a time.
class RunningClock final : public QObject {
    Q_OBJECT

public:
    explicit RunningClock(Clock now);

    /// As it stands at this moment.
    GameClock read() const;
    /// Mark::None while it is stopped.
    Mark runsFor() const { return m_side; }
    /// Sets the times, and runs that of one side, or of neither for Mark::None.
    void set(const GameClock& times, Mark side);

signals:
    /// At least once a second while it runs, for whoever must keep the time through a kill.
    void ticked();
    void ranLow(noughts::Mark side);
    /// It has stopped itself.
    void ranOut(noughts::Mark side);

private:
    void look();
    void lookLater();

    Clock m_now;
    GameClock m_times;
    Mark m_side = Mark::None;
    std::chrono::steady_clock::time_point m_since;
    std::chrono::steady_clock::time_point m_lastTick;
    bool m_wasLow = false;
    QTimer m_timer;
};

} // namespace noughts
