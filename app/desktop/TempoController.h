#pragma once

#include "app/activities/PlayActivity.h"
#include "app/desktop/Preferences.h"
#include "app/session/Tempo.h"

namespace noughts {

/// How computers take their turns in the window: their pace, and the preferences for them.
class TempoController final : public QObject {
    Q_OBJECT

public:
    TempoController(Tempo& tempo, PlayActivity& play, Preferences& preferences, QSettings& settings,
                    QObject* parent);

private:
    void addThinkingTimes(Preferences& preferences, QSettings& settings);

    Tempo& m_tempo;
};

} // namespace noughts
