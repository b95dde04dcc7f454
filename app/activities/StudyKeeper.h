#pragma once

#include "app/activities/StudyActivity.h"
#include "app/storage/Store.h"

namespace noughts {

/// Stores a study as it is edited, and tells it what has become of the edits.
class StudyKeeper final : public QObject {
    Q_OBJECT

public:
    /// It belongs to the study, and the store must outlive both.
    StudyKeeper(StudyActivity& study, Store& store);

private:
    void save();
    void askAfterIt();

    StudyActivity& m_study;
    Store& m_store;
    QFuture<std::optional<studyTable::Entry>> m_asked;
};

} // namespace noughts
