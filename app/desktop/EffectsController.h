#pragma once

#include "app/activities/Activities.h"
#include "app/desktop/Preferences.h"
#include "ui/MainWindow.h"
#include "ui/sound/Sounds.h"

namespace noughts {

/// The animation, the celebration and the sounds, and the switches for them.
class EffectsController final : public QObject {
    Q_OBJECT

public:
    EffectsController(MainWindow& window, Activities& activities, Preferences& preferences,
                      QObject* parent);

private:
    MainWindow& m_window;
    Activities& m_activities;
    Sounds m_sounds;
    bool m_isAnimated = true;
    bool m_celebrates = true;
    bool m_isAudible = true;
};

} // namespace noughts
