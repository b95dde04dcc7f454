#include "app/desktop/SeriesController.h"

#include "app/desktop/SettingSwitch.h"
#include "app/wording/GameWords.h"

namespace noughts {

SeriesController::SeriesController(QMenu& menu, PlayActivity& play, People& people,
                                   QSettings& settings, QObject* parent)
    : QObject(parent), m_menu(menu), m_play(play), m_people(people), m_settings(settings)
{
    m_menu.addSeparator();
    addSides();
    addMatches();
}

void SeriesController::addSides()
{
    QMenu* menu = m_menu.addMenu(tr("&Sides"));
    groupOf(*menu).setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const auto& [alone, named, mark] :
         {std::tuple{tr("Play as &X (First)"), tr("%1 Plays &X (First)"), Mark::X},
          {tr("Play as &O (Second)"), tr("%1 Plays &O (Second)"), Mark::O}}) {
        QAction* action =
            addChoice(*menu, groupOf(*menu), alone, [this, side = mark] { playAs(side); });
        connect(menu, &QMenu::aboutToShow, action,
                [this, action, side = mark, plain = alone, withName = named] {
                    const Lineup now = m_play.round().playersFromNow();
                    action->setText(now.humanCount() == 2
                                        ? withName.arg(menuText(GameWords::name(
                                              now, now.first, m_play.round().contest.terms())))
                                        : plain);
                    action->setChecked(now.humanCount() > 0 && now.first == side);
                });
    }
    menu->addSeparator();
    addSwitch(*menu, m_settings, tr("&Swap Sides Each Round"), "play/swapSides", false,
              [this](bool swaps) { m_play.series().setSwapsEachRound(swaps); });
}

void SeriesController::addMatches()
{
    static constexpr auto key = "play/match";
    m_play.resumeMatch(FirstTo::fromStrings(m_settings.value(key).toStringList()));
    connect(&m_play, &Activity::changed, this, [this, kept = m_play.match().toStrings()]() mutable {
        if (const QStringList now = m_play.match().toStrings(); std::exchange(kept, now) != now)
            m_settings.setValue(key, now);
    });

    QMenu* menu = m_menu.addMenu(tr("M&atch"));
    for (const int target : {0, 3, 5}) {
        QAction* action = addChoice(*menu, groupOf(*menu),
                                    target == 0 ? tr("&No Match: Just Keep Score")
                                                : tr("First to &%1 Wins").arg(target),
                                    [this, target] { m_play.beginMatch(target); });
        connect(menu, &QMenu::aboutToShow, action,
                [this, action, target] { action->setChecked(target == m_play.match().target()); });
    }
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
