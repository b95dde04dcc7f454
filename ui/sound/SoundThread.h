#pragma once

#include "ui/sound/Tune.h"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>

namespace noughts {

/// Plays tunes in order on a thread of its own, and lets the device go while there are none.
class SoundThread {
public:
    SoundThread();

    /// A tune that would wait longer than `patience` for those before it is dropped, so that fast
    /// play does not leave the sound behind.
    void play(Tune tune, std::chrono::milliseconds patience);

private:
    struct QueuedTune {
        Tune tune;
        std::chrono::milliseconds patience{};
    };

    void run(const std::stop_token& stop);
    /// False once it is time to stop.
    bool awaitTune(const std::stop_token& stop);
    /// Nothing after a long silence, or once it is time to stop.
    std::optional<QueuedTune> takeTune(const std::stop_token& stop);

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::deque<QueuedTune> m_queue;
    /// Last, so that it ends before the rest is destroyed.
    std::jthread m_thread;
};

} // namespace noughts
