#include "ui/sound/Speaker.h"

#include <QLibrary>

#include <mutex>
#include <span>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace noughts {
namespace {

/// The functions of SDL that are used, looked up at run time.
struct Sdl {
    decltype(&SDL_SetHint) setHint = nullptr;
    decltype(&SDL_InitSubSystem) initSubSystem = nullptr;
    decltype(&SDL_QuitSubSystem) quitSubSystem = nullptr;
    decltype(&SDL_OpenAudioDevice) openAudioDevice = nullptr;
    decltype(&SDL_PauseAudioDevice) pauseAudioDevice = nullptr;
    decltype(&SDL_CloseAudioDevice) closeAudioDevice = nullptr;
    decltype(&SDL_QueueAudio) queueAudio = nullptr;
    decltype(&SDL_GetQueuedAudioSize) getQueuedAudioSize = nullptr;
    decltype(&SDL_TLSCleanup) tlsCleanup = nullptr;
    bool isLoaded = false;
    /// SDL starts and stops on one thread at a time.
    std::mutex starting;

    Sdl();
};

template <typename Function>
bool lookUp(QLibrary& library, const char* name, Function& function)
{
    function = reinterpret_cast<Function>(library.resolve(name));
    return function != nullptr;
}

/// Without a sound card, ALSA prints a screenful to standard error.
void silenceAlsa()
{
    using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
    QLibrary alsa("asound", 2);
    int (*setErrorHandler)(Handler) = nullptr;
    struct Deaf {
        static void hear(const char* /*file*/, int /*line*/, const char* /*function*/,
                         int /*error*/, const char* /*format*/, ...)
        {
        }
    };
    if (lookUp(alsa, "snd_lib_error_set_handler", setErrorHandler))
        setErrorHandler(&Deaf::hear);
}

Sdl::Sdl()
{
#ifdef Q_OS_WIN
    QLibrary library("SDL2");
#else
    QLibrary library("SDL2-2.0", 0);
#endif
    isLoaded = lookUp(library, "SDL_SetHint", setHint) &&
               lookUp(library, "SDL_InitSubSystem", initSubSystem) &&
               lookUp(library, "SDL_QuitSubSystem", quitSubSystem) &&
               lookUp(library, "SDL_OpenAudioDevice", openAudioDevice) &&
               lookUp(library, "SDL_PauseAudioDevice", pauseAudioDevice) &&
               lookUp(library, "SDL_CloseAudioDevice", closeAudioDevice) &&
               lookUp(library, "SDL_QueueAudio", queueAudio) &&
               lookUp(library, "SDL_GetQueuedAudioSize", getQueuedAudioSize) &&
               lookUp(library, "SDL_TLSCleanup", tlsCleanup);
    if (!isLoaded)
        return;
    // SDL would otherwise swallow SIGINT and SIGTERM.
    setHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    setHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Noughts");
    silenceAlsa();
}

Sdl& sdl()
{
    static Sdl functions;
    return functions;
}

} // namespace

Speaker::Speaker()
{
    const std::scoped_lock lock(sdl().starting);
    m_hasDriver = sdl().isLoaded && sdl().initSubSystem(SDL_INIT_AUDIO) == 0;
    if (!m_hasDriver)
        return;
    SDL_AudioSpec format{};
    format.freq = sampleRate;
    format.format = AUDIO_S16SYS;
    format.channels = 1;
    format.samples = 1024;
    m_device = sdl().openAudioDevice(nullptr, 0, &format, nullptr, 0);
    if (isOpen())
        sdl().pauseAudioDevice(m_device, 0);
}

Speaker::~Speaker()
{
    const std::scoped_lock lock(sdl().starting);
    if (isOpen())
        sdl().closeAudioDevice(m_device);
    if (m_hasDriver)
        sdl().quitSubSystem(SDL_INIT_AUDIO);
    // SDL frees what it keeps for a thread only on the threads that it started.
    if (sdl().isLoaded)
        sdl().tlsCleanup();
}

std::chrono::milliseconds Speaker::backlog() const
{
    const std::size_t waiting = sdl().getQueuedAudioSize(m_device) / sizeof(Samples::value_type);
    return std::chrono::milliseconds(waiting * 1000 / sampleRate);
}

void Speaker::queue(const Samples& samples) const
{
    sdl().queueAudio(m_device, samples.data(),
                     static_cast<Uint32>(std::span(samples).size_bytes()));
}

} // namespace noughts
