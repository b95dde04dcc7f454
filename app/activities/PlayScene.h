#pragma once

#include "app/activities/NextStep.h"
#include "app/play/FirstTo.h"
#include "app/play/Series.h"
#include "ui/Scene.h"

#include <QCoreApplication>

namespace noughts {

/// What the window shows of a Series.
class PlayScene {
    Q_DECLARE_TR_FUNCTIONS(noughts::PlayScene)

public:
    static Scene of(const Series& series, const FirstTo& match,
                    const std::optional<StarCounts>& stars, const NextStep& next);

private:
    static void addressByName(Scene& scene, const Table& table, const Round& round);
    static void addResult(Scene& scene, const Series& series, const FirstTo& match);
    static void addNextStep(Scene& scene, const NextStep& next);
    static void addDrawOffer(Scene& scene, const Table& table, const Round& round);
    static void addStanding(Scorecard& cards, const Series& series, const FirstTo& match,
                            const std::optional<StarCounts>& stars);
    static QString note(Mark mark, const Series& series, const FirstTo& match);
};

} // namespace noughts
