#include "ui/sound/Sounds.h"

#include "ui/sound/SoundThread.h"

namespace noughts {

Sounds::Sounds() = default;
Sounds::~Sounds() = default;

void Sounds::playMove(Mark mark)
{
    thread().play(tuneOf(mark), std::chrono::milliseconds(100));
}

void Sounds::play(LocalResult moment)
{
    thread().play(tuneOf(moment), std::chrono::milliseconds(600));
}

void Sounds::playWarning()
{
    thread().play(warningTune(), std::chrono::milliseconds(300));
}

SoundThread& Sounds::thread()
{
    if (!m_thread)
        m_thread = std::make_unique<SoundThread>();
    return *m_thread;
}

} // namespace noughts
