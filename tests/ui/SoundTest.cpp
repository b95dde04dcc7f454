#include "tests/support/Eventually.h"
#include "tests/support/Suite.h"
#include "ui/sound/Sounds.h"
#include "ui/sound/Speaker.h"

#include <QTemporaryDir>

#include <csignal>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

using namespace noughts;
using namespace noughts::test;

namespace {

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool hasSdl()
{
#ifdef Q_OS_WIN
    return GetModuleHandleW(L"SDL2.dll") != nullptr;
#else
    return contentsOf("/proc/self/maps").contains("libSDL2");
#endif
}

QByteArray bytesOf(const Tune& tune, int channels)
{
    Samples samples;
    for (const auto sample : synthesise(tune))
        samples.insert(samples.end(), channels, sample);
    return {reinterpret_cast<const char*>(samples.data()), 2 * std::ssize(samples)};
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    /// First, since the library stays once it is loaded.
    void sdlIsLoadedByTheFirstSound()
    {
        qputenv("SDL_AUDIODRIVER", "dummy");
        Sounds sounds;
        QVERIFY(!hasSdl());
        sounds.playMove(Mark::X);
        QVERIFY(eventually(hasSdl));
    }

    void tunesAreShortQuietAndFreeOfClicks()
    {
        QList<Samples> heard;
        for (const Tune& tune :
             {tuneOf(Mark::X), tuneOf(Mark::O), tuneOf(LocalResult::Win), tuneOf(LocalResult::Loss),
              tuneOf(LocalResult::Draw), warningTune()}) {
            const Samples samples = synthesise(tune);
            QVERIFY(!samples.empty() && samples.size() <= sampleRate);
            const auto [lowest, highest] = std::ranges::minmax(samples);
            QVERIFY(highest > 2000 && highest < 8192 && lowest > -8192);
            QVERIFY(std::abs(samples.front()) < 10 && std::abs(samples.back()) < 10);
            QVERIFY(!heard.contains(samples));
            heard << samples;
        }
    }

    void aMoveAndItsResultReachTheDeviceInOrder()
    {
        const QTemporaryDir folder;
        const QString output = folder.filePath("sound.raw");
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(output));
        Sounds sounds;
        sounds.playMove(Mark::O);
        sounds.play(LocalResult::Draw);
        const auto hasPlayedBoth = [&](int channels) {
            const QByteArray played = contentsOf(output);
            const qsizetype result = played.indexOf(bytesOf(tuneOf(LocalResult::Draw), channels));
            return result >= 0 && played.first(result).contains(bytesOf(tuneOf(Mark::O), channels));
        };
        // Where SDL 2 is a layer over SDL 3, the device is always stereo.
        QVERIFY(eventually([&] { return hasPlayedBoth(1) || hasPlayedBoth(2); }));
    }

    void withoutADeviceTheSpeakerStaysShut()
    {
        qputenv("SDL_AUDIODRIVER", "none");
        QVERIFY(!Speaker().isOpen());
    }

    void theProgramCanStillBeTerminated()
    {
        qputenv("SDL_AUDIODRIVER", "dummy");
        const auto usual = std::signal(SIGTERM, SIG_DFL);
        const Speaker speaker;
        QVERIFY(speaker.isOpen());
        QVERIFY(std::signal(SIGTERM, usual) == SIG_DFL);
    }
};

NOUGHTS_TEST(SoundTest)
#include "SoundTest.moc"
