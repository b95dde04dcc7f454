#pragma once

#include "app/activities/Activities.h"
#include "app/desktop/HistoryModel.h"
#include "app/play/People.h"
#include "app/storage/HistoryQueries.h"
#include "app/storage/Store.h"
#include "ui/MainWindow.h"
#include "ui/dialogs/HistoryDialog.h"

#include <QTimer>

namespace noughts {

/// The History window.
class HistoryController final : public QObject {
    Q_OBJECT

public:
    HistoryController(MainWindow& window, Activities& activities, Store& store, People& people,
                      QObject* parent);
    ~HistoryController() override { m_search.request_stop(); }

signals:
    /// The other tabs have controllers of their own, which live as long as the dialog.
    void dialogCreated(noughts::HistoryDialog& dialog);

private:
    void showHistory();
    void search(bool selectsFirst);
    void showTotals(const QList<history::Totals>& totals);
    void showPreview();
    std::optional<Round> currentRound() const;
    void use(HistoryDialog::Use use);
    void continueRound(const QUuid& id);
    void askToDelete(const QItemSelection& rows);

    MainWindow& m_window;
    Activities& m_activities;
    Store& m_store;
    People& m_people;
    HistoryModel m_model;
    std::unique_ptr<HistoryDialog> m_dialog;
    std::stop_source m_search;
    /// A search waits for a pause in the typing.
    QTimer m_typing;
};

} // namespace noughts
