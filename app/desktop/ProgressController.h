#pragma once

#include "app/activities/ProgressTracker.h"
#include "app/play/People.h"
#include "app/storage/HistoryQueries.h"
#include "app/storage/Store.h"
#include "ui/dialogs/HistoryDialog.h"

namespace noughts {

/// The Progress tab of a History window, to which it belongs.
class ProgressController final : public QObject {
    Q_OBJECT

public:
    ProgressController(HistoryDialog& dialog, Store& store, People& people, std::uint64_t seed,
                       const Clock& clock);

private:
    void list();
    void choose(int index);
    void showRating();
    void showMistakes();

    Store& m_store;
    People& m_people;
    ProgressPage& m_page;
    QList<history::Career> m_careers;
    history::Career m_chosen;
    ProgressTracker m_tracker;
};

} // namespace noughts
