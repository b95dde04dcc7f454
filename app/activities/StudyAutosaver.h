#pragma once

#include "app/activities/StudyActivity.h"
#include "app/storage/Store.h"

namespace noughts {

/// Stores a study as it is edited, and tells it whether the edits are stored.
class StudyAutosaver final : public QObject {
    Q_OBJECT

public:
    /// It belongs to the study, and the store must outlive both.
    StudyAutosaver(StudyActivity& study, Store& store);

private:
    void save();
    void checkIfStored();

    StudyActivity& m_study;
    Store& m_store;
    QFuture<std::optional<studyTable::Entry>> m_asked;
};

} // namespace noughts
