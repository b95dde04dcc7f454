#pragma once

#include "engine/game/Mark.h"
#include "ui/LocalResult.h"

#include <memory>

namespace noughts {

class SoundThread;

/// The game's sounds. Nothing is loaded or started before the first one, no call waits for the
/// device, and without a device they are silent.
class Sounds {
public:
    Sounds();
    ~Sounds();

    void playMove(Mark mark);
    /// It follows the sound of the move that came just before.
    void play(LocalResult moment);
    /// A clock is running low.
    void playWarning();

private:
    SoundThread& thread();

    std::unique_ptr<SoundThread> m_thread;
};

} // namespace noughts
