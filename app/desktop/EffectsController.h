#pragma once

#include "app/activities/Activities.h"
#include "ui/MainWindow.h"
#include "ui/sound/Sounds.h"

#include <QSettings>

namespace noughts {

/// The celebration and the sounds, and the switches for them.
class EffectsController final : public QObject {
    Q_OBJECT

public:
    EffectsController(MainWindow& window, Activities& activities, QSettings& settings,
                      QObject* parent);

private:
    MainWindow& m_window;
    Activities& m_activities;
    QSettings& m_settings;
    Sounds m_sounds;
    bool m_celebrates = true;
    bool m_isAudible = true;
};

} // namespace noughts
