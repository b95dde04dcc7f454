#pragma once

#include "app/activities/PlayActivity.h"
#include "app/desktop/Preferences.h"
#include "app/play/People.h"
#include "ui/Actions.h"

#include <QSettings>

namespace noughts {

/// How rounds follow one another: who has which side, and a match that outlasts the window.
class SeriesController final : public QObject {
    Q_OBJECT

public:
    SeriesController(QMenu& menu, PlayActivity& play, People& people, Preferences& preferences,
                     QSettings& settings, QObject* parent);

private:
    void addSides(QMenu& opponents);
    void keepMatch(QSettings& settings);
    void playAs(Mark side);

    PlayActivity& m_play;
    People& m_people;
    Series::TurnTaking m_turns;
};

} // namespace noughts
