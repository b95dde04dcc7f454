#include "ui/sound/Speaker.h"

#include <QLibrary>

#include <mutex>
#include <span>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace noughts {
namespace {

/// SDL starts and stops on one thread at a time.
std::mutex sdlMutex;

void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...)
{
}

/// Without a sound card, ALSA prints a screenful to standard error. Not every system has ALSA.
void silenceAlsa()
{
    using SetHandler = int (*)(decltype(&ignoreAlsaError));
    if (const QFunctionPointer set = QLibrary::resolve("asound", 2, "snd_lib_error_set_handler"))
        reinterpret_cast<SetHandler>(set)(&ignoreAlsaError);
}

} // namespace

Speaker::Speaker()
{
    const std::scoped_lock lock(sdlMutex);
    // SDL would otherwise swallow SIGINT and SIGTERM.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Noughts");
    silenceAlsa();
    m_hasDriver = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (!m_hasDriver)
        return;
    SDL_AudioSpec format{};
    format.freq = sampleRate;
    format.format = AUDIO_S16SYS;
    format.channels = 1;
    format.samples = 1024;
    m_device = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    if (isOpen())
        SDL_PauseAudioDevice(m_device, 0);
}

Speaker::~Speaker()
{
    const std::scoped_lock lock(sdlMutex);
    if (isOpen())
        SDL_CloseAudioDevice(m_device);
    if (m_hasDriver)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    // SDL frees what it keeps for a thread only on the threads that it started.
    SDL_TLSCleanup();
}

std::chrono::milliseconds Speaker::backlog() const
{
    const std::size_t waiting = SDL_GetQueuedAudioSize(m_device) / sizeof(Samples::value_type);
    return std::chrono::milliseconds(waiting * 1000 / sampleRate);
}

void Speaker::queue(const Samples& samples) const
{
    SDL_QueueAudio(m_device, samples.data(), static_cast<Uint32>(std::span(samples).size_bytes()));
}

} // namespace noughts
