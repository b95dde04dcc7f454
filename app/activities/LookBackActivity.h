#pragma once

#include "app/activities/StudyActivity.h"

namespace noughts {

/// The earlier moves of the game beneath. Coming to the last one ends it.
class LookBackActivity final : public StudyActivity {
    Q_OBJECT

public:
    /// It has no introduction, so that the move list stays under the pointer.
    explicit LookBackActivity(const GameCopy& copy) : StudyActivity(tr("Looking back"), copy, {}) {}

    Handlers handlers() override
    {
        Handlers all = StudyActivity::handlers();
        all.erase(Command::Analyse); // An AnalysisActivity takes its place.
        return all;
    }

    void seek(int ply) override
    {
        StudyActivity::seek(ply);
        if (!showsTree() && !study().isOnSideLine() &&
            shown().cursor() == study().game().game.length())
            emit finished();
    }
};

} // namespace noughts
