#pragma once

#include "engine/search/Budget.h"

#include <QElapsedTimer>

namespace noughts {

/// Watches a long search: it reports progress on standard error, and turns Ctrl+C into a stop.
class Watch {
public:
    static constexpr int interruptedStatus = 130;

    Watch();
    ~Watch();
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;

    /// The budget must not outlive the watch.
    Budget budget(Limits limits);
    static bool wasInterrupted();

private:
    void report(std::uint64_t nodes);

    std::stop_source m_stop;
    QElapsedTimer m_timer;
    qint64 m_nextReport = 2000;
};

} // namespace noughts
