#pragma once

#include "app/activities/Activities.h"
#include "app/play/People.h"
#include "app/session/Tempo.h"
#include "ui/MainWindow.h"

#include <QSettings>

namespace noughts {

/// Who the opponent is: the top of the Opponent menu, and the same choice on the opponent's card.
class OpponentController final : public QObject {
    Q_OBJECT

public:
    OpponentController(MainWindow& window, Activities& activities, People& people, Tempo& tempo,
                       QSettings& settings, QObject* parent);

private:
    const Lineup& lineup() const { return m_activities.play().round().players; }
    void addWatching();
    void addThinkingTimes();
    /// Puts the board's ladder in the menu, and the other levels under More.
    void arrangeLevels(const Rules& rules);
    void listChoices(Mark mark, QMenu* menu);
    void listEngines(QMenu& menu);
    void askForEngine();
    /// If `rival` is a person, the user's last human opponent takes the seat.
    void playAgainst(const Participant& rival);
    void watch(Mark mark, const Participant& computer);
    void listWatchers(Mark mark, QMenu& menu);
    void followRound();

    MainWindow& m_window;
    Activities& m_activities;
    People& m_people;
    Tempo& m_tempo;
    QSettings& m_settings;
    QActionGroup m_opponents{nullptr};
    QAction* m_twoPlayers;

    std::map<Level, QAction*> m_levels;
    QMenu* m_more = nullptr;
    QAction* m_endOfLevels = nullptr;
    std::optional<Rules> m_arrangedFor;
};

} // namespace noughts
