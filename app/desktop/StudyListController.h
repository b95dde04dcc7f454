#pragma once

#include "app/activities/Activities.h"
#include "app/storage/Store.h"
#include "ui/dialogs/HistoryDialog.h"

namespace noughts {

/// The Studies tab of a History window, to which it belongs.
class StudyListController final : public QObject {
    Q_OBJECT

public:
    StudyListController(HistoryDialog& dialog, Activities& activities, Store& store);

signals:
    void studyChosen(const QUuid& id);

private:
    void list();
    void open(int row);
    void askToRename(int row);
    void askToDelete(int row);

    Activities& m_activities;
    Store& m_store;
    HistoryDialog& m_dialog;
    QList<studyTable::Entry> m_entries;
};

} // namespace noughts
