#pragma once

#include "ui/sound/Tune.h"

#include <chrono>

namespace noughts {

/// The default sound device, through SDL 2. The first Speaker loads that library, so the program
/// starts without it and runs where it is missing. It stays on one thread, and opening
/// and closing may block.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    bool isOpen() const { return m_device != 0; }
    /// How long it has yet to play. It must be open.
    std::chrono::milliseconds backlog() const;
    /// Plays the samples after those that it has. It must be open.
    void queue(const Samples& samples) const;

private:
    bool m_hasDriver = false;
    std::uint32_t m_device = 0;
};

} // namespace noughts
