#pragma once

#include "app/activities/Notebook.h"
#include "app/desktop/Controller.h"
#include "app/storage/HistoryQueries.h"
#include "ui/dialogs/HistoryDialog.h"

namespace noughts {

/// The Progress tab of a History window, to which it belongs.
class ProgressController final : public Controller {
    Q_OBJECT

public:
    ProgressController(const Workspace& workspace, HistoryDialog& dialog);

private:
    void list();
    void choose(int index);
    void showRating();
    void showMistakes();

    ProgressPage& m_page;
    QList<history::Career> m_careers;
    history::Career m_chosen;
    Notebook m_notebook;
};

} // namespace noughts
