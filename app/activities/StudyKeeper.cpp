#include "app/activities/StudyKeeper.h"

namespace noughts {

StudyKeeper::StudyKeeper(StudyActivity& study, Store& store)
    : QObject(&study), m_study(study), m_store(store)
{
    connect(&study, &StudyActivity::edited, this, &StudyKeeper::save);
    connect(&study, &StudyActivity::renamed, this, [this] {
        const StoredStudy now = m_study.snapshot();
        m_store.submit({change::RenameStudy{now.id, now.title}});
        askAfterIt();
    });
    connect(&store, &Store::replaced, this, [this] {
        if (m_study.snapshot().isEdited)
            save();
    });
    connect(&store, &Store::warningChanged, this, &StudyKeeper::askAfterIt);
    askAfterIt();
}

void StudyKeeper::save()
{
    m_store.submit({change::SaveStudy{m_study.snapshot()}});
    askAfterIt();
}

void StudyKeeper::askAfterIt()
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
