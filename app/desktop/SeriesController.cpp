#include "app/desktop/SeriesController.h"

#include "app/wording/GameWords.h"
#include "ui/Actions.h"

namespace noughts {

SeriesController::SeriesController(QMenu& menu, PlayActivity& play, People& people,
                                   Preferences& preferences, QSettings& settings, QObject* parent)
    : QObject(parent), m_play(play), m_people(people)
{
    using enum Preferences::Section;
    preferences.addSwitch(Play, tr("T&wo players take turns to start"), "play/peopleTakeTurns",
                          true, [this](bool isOn) {
                              m_turns.betweenPeople = isOn;
                              m_play.series().setTurnTaking(m_turns);
                          });
    preferences.addSwitch(Play, tr("The co&mputer starts every other round"), "play/swapSides",
                          false, [this](bool isOn) {
                              m_turns.withComputer = isOn;
                              m_play.series().setTurnTaking(m_turns);
                          });
    addSides(menu);
    keepMatch(settings);
}

void SeriesController::addSides(QMenu& opponents)
{
    auto* menu = new QMenu(tr("&Sides"), &opponents);
    opponents.insertMenu(opponents.actions().constLast(), menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        const Lineup now = m_play.round().playersFromNow();
        const Terms terms = m_play.series().terms();
        menu->clear();
        for (const Mark side : {Mark::X, Mark::O}) {
            const QString mark = GameWords::mark(side, terms.rules);
            QString text =
                (side == Mark::X ? tr("Play as %1 (&First)") : tr("Play as %1 (&Second)"))
                    .arg(mark);
            if (now.humanCount() == 2)
                text = (side == Mark::X ? tr("%1 Plays %2 (&First)") : tr("%1 Plays %2 (&Second)"))
                           .arg(menuText(GameWords::name(now, now.first, terms)), mark);
            addChoice(*menu, groupOf(*menu), text, [this, side] {
                playAs(side);
            })->setChecked(now.humanCount() > 0 && now.first == side);
        }
    });
}

void SeriesController::keepMatch(QSettings& settings)
{
    static constexpr auto key = "play/match";
    m_play.resumeMatch(FirstTo::fromStrings(settings.value(key).toStringList()));
    connect(&m_play, &Activity::changed, this,
            [this, &settings, kept = m_play.match().toStrings()]() mutable {
                if (const QStringList now = m_play.match().toStrings();
                    std::exchange(kept, now) != now)
                    settings.setValue(key, now);
            });
}

void SeriesController::playAs(Mark side)
{
    const Lineup now = m_play.round().playersFromNow();
    if (now.humanCount() == 0) {
        const Participant rival = m_people.named(*Participant::ofKind(now[opponent(side)].kind()));
        m_play.changePlayers(Lineup::seating(m_people.user(), side, rival));
    } else if (side != now.first) {
        m_play.changePlayers(now.swapped());
    }
}

} // namespace noughts
