#include "tests/support/Eventually.h"
#include "tests/support/Suite.h"
#include "ui/sound/Sounds.h"
#include "ui/sound/Speaker.h"

#include <QTemporaryDir>

#include <csignal>

using namespace noughts;
using namespace noughts::test;

namespace {

QByteArray bytesOf(const Tune& tune, int channels)
{
    Samples samples;
    for (const auto sample : synthesise(tune))
        samples.insert(samples.end(), channels, sample);
    return {reinterpret_cast<const char*>(samples.data()), 2 * std::ssize(samples)};
}

} // namespace

/// Has SDL write to a file all that it would play.
class SoundRecording {
public:
    SoundRecording()
    {
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(path()));
    }

    bool hasBegun() const { return QFile::exists(path()); }
    bool holds(const Tune& tune) const { return countBefore(tune, tune).has_value(); }

    /// How often `earlier` was played before `later` first was. Nothing until `later` has ended.
    std::optional<qsizetype> countBefore(const Tune& earlier, const Tune& later) const
    {
        QFile file(path());
        const QByteArray played = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        // Where SDL 2 is a layer over SDL 3, the device is always stereo.
        for (const int channels : {1, 2}) {
            if (const qsizetype at = played.indexOf(bytesOf(later, channels)); at >= 0)
                return played.first(at).count(bytesOf(earlier, channels));
        }
        return std::nullopt;
    }

private:
    QString path() const { return m_folder.filePath("sound.raw"); }

    QTemporaryDir m_folder;
};

class SoundTest : public QObject {
    Q_OBJECT

private slots:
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

    void aMatchHasALongerTuneThatIsNoLouder()
    {
        for (const LocalResult moment : {LocalResult::MatchWin, LocalResult::MatchLoss}) {
            const Samples samples = synthesise(tuneOf(moment));
            QVERIFY(samples.size() > 3 * sampleRate / 2);
            const auto [lowest, highest] = std::ranges::minmax(samples);
            QVERIFY(highest > 2000 && highest < 8192 && lowest > -8192);
        }
    }

    void aMoveAndItsResultReachTheDeviceInOrder()
    {
        const SoundRecording recording;
        Sounds sounds;
        QVERIFY(!recording.hasBegun());
        sounds.playMove(Mark::O);
        sounds.play(LocalResult::Draw);
        QVERIFY(eventually([&] { return recording.holds(tuneOf(LocalResult::Draw)); }));
        QCOMPARE(*recording.countBefore(tuneOf(Mark::O), tuneOf(LocalResult::Draw)), 1);
    }

    void fastPlayDoesNotLeaveTheSoundBehind()
    {
        constexpr int moves = 100;
        const SoundRecording recording;
        Sounds sounds;
        for (int move = 0; move < moves; ++move)
            sounds.playMove(Mark::X);
        sounds.play(LocalResult::Draw);
        QVERIFY(eventually([&] { return recording.holds(tuneOf(LocalResult::Draw)); }));
        QVERIFY(recording.countBefore(tuneOf(Mark::X), tuneOf(LocalResult::Draw)) < moves / 2);
    }

    void withoutADeviceTheSpeakerStaysShut()
    {
        qputenv("SDL_AUDIODRIVER", "none");
        QVERIFY(!Speaker().isOpen());
    }

    void theProgramCanStillBeTerminated()
    {
        const SoundRecording recording;
        const auto usual = std::signal(SIGTERM, SIG_DFL);
        Sounds sounds;
        sounds.playWarning();
        QVERIFY(eventually([&] { return recording.holds(warningTune()); }));
        QVERIFY(std::signal(SIGTERM, usual) == SIG_DFL);
    }
};

NOUGHTS_TEST(SoundTest)
#include "SoundTest.moc"
