#pragma once

#include "app/desktop/Controller.h"
#include "ui/dialogs/HistoryDialog.h"

namespace noughts {

/// The Studies tab of a History window, to which it belongs.
class StudyListController final : public Controller {
    Q_OBJECT

public:
    StudyListController(const Workspace& workspace, HistoryDialog& dialog);

private:
    void list();
    void open(int row);
    void askToRename(int row);
    void askToDelete(int row);

    HistoryDialog& m_dialog;
    QList<studyTable::Entry> m_entries;
};

} // namespace noughts
