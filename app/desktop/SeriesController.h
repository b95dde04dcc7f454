#pragma once

#include "app/activities/PlayActivity.h"
#include "app/play/People.h"
#include "ui/Actions.h"

#include <QSettings>

namespace noughts {

/// The Opponent menu's items for how rounds follow one another: the sides, and a match.
class SeriesController final : public QObject {
    Q_OBJECT

public:
    SeriesController(QMenu& menu, PlayActivity& play, People& people, QSettings& settings,
                     QObject* parent);

private:
    void addSides();
    void addMatches();
    void playAs(Mark side);

    QMenu& m_menu;
    PlayActivity& m_play;
    People& m_people;
    QSettings& m_settings;
};

} // namespace noughts
