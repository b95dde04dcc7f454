#pragma once

#include "app/activities/Activities.h"
#include "app/desktop/SourcesController.h"

namespace noughts {

/// The card "Played here" of a study, its choice of player, and the games that reached a position.
/// It touches no file of the collection until it is first shown.
class ExplorerController final : public QObject {
    Q_OBJECT

public:
    ExplorerController(MainWindow& window, Activities& activities, Store& store,
                       QSettings& settings, QObject* parent);

    /// Whether the card shows all that there is to know.
    bool isSettled() const { return !m_sources.isBusy() && m_answered == m_position; }

private:
    /// Runs a query off the window's thread. Its answer is dropped if `context` goes first.
    template <typename Query, typename Take>
    QFuture<void> ask(const Query& query, QObject* context, const Take& take);

    void follow();
    void readRounds();
    void explore();
    void display(const explorer::Exploration& found);
    QString noteOn(const explorer::Exploration& found) const;

    void listFilters(QMenu& menu);
    void setFilter(const explorer::Filter& filter);
    void showFilter();
    void askForPlayer();
    void askForGame();
    void openGame(qint64 id);

    MainWindow& m_window;
    Activities& m_activities;
    Store& m_store;
    QSettings& m_settings;
    SourcesController m_sources;
    explorer::Filter m_filter;
    /// That of the store when its rounds were last read.
    std::optional<Store::Revision> m_revision;
    bool m_wasInStudy = false;
    /// None while the card is hidden.
    std::optional<Board> m_position;
    /// The position that `m_found` is of, unless a newer answer is on its way.
    std::optional<Board> m_answered;
    explorer::Exploration m_found;
    QFuture<void> m_exploring;
    WorkerThread m_reading{"explorer"};
};

} // namespace noughts
