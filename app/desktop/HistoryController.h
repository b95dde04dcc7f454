#pragma once

#include "app/desktop/Controller.h"
#include "app/desktop/HistoryModel.h"
#include "ui/dialogs/HistoryDialog.h"

#include <QTimer>

namespace noughts {

/// The History window, and the warning about the store.
class HistoryController final : public Controller {
    Q_OBJECT

public:
    HistoryController(const Workspace& workspace, QObject* parent);

private:
    void showHistory();
    void loadRounds();
    void loadTotals();
    void open(int row);
    void remove(const QList<int>& rows);

    HistoryModel m_model;
    std::unique_ptr<HistoryDialog> m_dialog;
    QTimer m_replay;
};

} // namespace noughts
