#include "app/desktop/StudyListController.h"

#include "app/desktop/StudyController.h"
#include "app/wording/GameWords.h"
#include "app/wording/ProblemWords.h"
#include "ui/dialogs/Confirm.h"

namespace noughts {

StudyListController::StudyListController(HistoryDialog& dialog, Activities& activities,
                                         Store& store)
    : QObject(&dialog), m_activities(activities), m_store(store), m_dialog(dialog)
{
    connect(&dialog.studies(), &PickList::picked, this, &StudyListController::open);
    connect(&dialog.studies(), &PickList::deleteChosen, this, &StudyListController::askToDelete);
    connect(&dialog.studies(), &PickList::renameChosen, this, &StudyListController::askToRename);
    list();
}

void StudyListController::list()
{
    whenReady(m_store.query(&studyTable::list), this, [this](const auto& entries) {
        m_entries = entries.value;
        QList<QStringList> rows;
        for (const studyTable::Entry& entry : std::as_const(m_entries))
            rows.append({QLocale().toString(entry.changed.toLocalTime(), QLocale::ShortFormat),
                         GameWords::board(entry.rules), QLocale().toString(entry.variations),
                         ProblemWords::oneLine(entry.title)});
        m_dialog.setStudies(std::move(rows));
    });
}

void StudyListController::open(int row)
{
    m_dialog.accept();
    emit studyChosen(m_entries.at(row).id);
}

void StudyListController::askToRename(int row)
{
    const studyTable::Entry entry = m_entries.at(row);
    StudyController::askForTitle(m_dialog, entry.title, this, [this, entry](const QString& title) {
        if (StudyActivity* shown = m_activities.findStudy(entry.id))
            shown->rename(title);
        else
            m_store.submit({change::RenameStudy{entry.id, title}});
        list();
    });
}

void StudyListController::askToDelete(int row)
{
    const studyTable::Entry entry = m_entries.at(row);
    confirm(&m_dialog,
            tr("Delete the study \"%1\" for good?").arg(ProblemWords::oneLine(entry.title)),
            tr("&Delete"), [this, entry] {
                m_store.submit({change::RemoveStudy{entry.id}});
                if (StudyActivity* shown = m_activities.findStudy(entry.id))
                    shown->noteUnsaved();
                list();
            });
}

} // namespace noughts
