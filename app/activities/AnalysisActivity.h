#pragma once

#include "app/activities/StudyActivity.h"

namespace noughts {

/// Moving both sides from the position beneath. Choosing Analyse again ends it.
class AnalysisActivity final : public StudyActivity {
    Q_OBJECT

public:
    explicit AnalysisActivity(const GameCopy& copy) : StudyActivity(tr("Analysis"), copy, {}) {}

    Scene scene() override
    {
        Scene scene = StudyActivity::scene();
        scene.ticked.insert(Command::Analyse);
        if (!showsTree())
            scene.task = {tr("Analysis"),
                          tr("Move both sides to try things out. Your game waits as you left it.")};
        return scene;
    }

    Handlers handlers() override
    {
        Handlers all = StudyActivity::handlers();
        all[Command::Analyse] = [this] { emit finished(); };
        return all;
    }
};

} // namespace noughts
