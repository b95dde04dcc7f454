#include "app/desktop/TempoController.h"

#include <QThread>

namespace noughts {

using namespace std::chrono_literals;

TempoController::TempoController(Tempo& tempo, PlayActivity& play, Preferences& preferences,
                                 QSettings& settings, QObject* parent)
    : QObject(parent), m_tempo(tempo)
{
    using enum Preferences::Section;
    // One processor is left for the window.
    m_tempo.limits.threads = std::max(QThread::idealThreadCount() - 1, 1);
    preferences.addSwitch(Play, tr("Com&puters never resign"), "play/toTheEnd", false,
                          [this](bool playsOn) { m_tempo.resigns = !playsOn; });
    preferences.addSwitch(Play, tr("The strongest level thinks on &your time"), "play/ponder",
                          false, [this, &play](bool ponders) {
                              m_tempo.ponders = ponders;
                              play.renewWait();
                          });
    addThinkingTimes(preferences, settings);

    const auto setPace = [this, &play] {
        const Round& round = play.round();
        // A disc takes time to fall, and a learner needs to see where the opponent was sent.
        const bool isHardToFollow = round.players.humanCount() == 0 ||
                                    round.contest.game.rules().traits().layout != Layout::Grid;
        m_tempo.pace = isHardToFollow ? 600ms : 250ms;
    };
    setPace();
    connect(&play, &Activity::changed, this, setPace);
}

void TempoController::addThinkingTimes(Preferences& preferences, QSettings& settings)
{
    static constexpr auto key = "play/thinkingTime";
    static const QList<std::chrono::milliseconds> times{200ms, 500ms, 1s, 3s, 10s, 30s};
    if (const int stored = settings.value(key).toInt(); stored > 0)
        m_tempo.limits.time = std::chrono::milliseconds(stored);
    QStringList texts;
    for (const std::chrono::duration<double> time : times)
        texts << tr("%L1 s").arg(time.count());
    preferences.addChoice(
        Preferences::Section::Play,
        {tr("&Time that it takes for a move:"), texts,
         [this] { return static_cast<int>(times.indexOf(m_tempo.limits.time.value_or(0ms))); },
         [this, &settings](int chosen) {
             m_tempo.limits.time = times.at(chosen);
             settings.setValue(key, static_cast<int>(times.at(chosen).count()));
         }});
}

} // namespace noughts
