#include "app/activities/StudyAutosaver.h"

namespace noughts {

StudyAutosaver::StudyAutosaver(StudyActivity& study, Store& store)
    : QObject(&study), m_study(study), m_store(store)
{
    connect(&study, &StudyActivity::edited, this, &StudyAutosaver::save);
    connect(&study, &StudyActivity::renamed, this, [this] {
        const StoredStudy now = m_study.snapshot();
        m_store.submit({change::RenameStudy{now.id, now.title}});
        checkIfStored();
    });
    connect(&store, &Store::replaced, this, [this] {
        if (m_study.snapshot().isEdited)
            save();
    });
    connect(&store, &Store::warningChanged, this, &StudyAutosaver::checkIfStored);
    checkIfStored();
}

void StudyAutosaver::save()
{
    m_store.submit({change::SaveStudy{m_study.snapshot()}});
    checkIfStored();
}

void StudyAutosaver::checkIfStored()
{
    const StoredStudy now = m_study.snapshot();
    if (!now.isEdited)
        return;
    m_asked.cancel();
    m_asked = m_store.askStudy(now.editor);
    whenReady(m_asked, this, [this](const std::optional<studyTable::Entry>& entry) {
        if (entry)
            m_study.noteKept(*entry);
        else if (m_store.isFailing())
            m_study.noteUnsaved();
    });
}

} // namespace noughts
