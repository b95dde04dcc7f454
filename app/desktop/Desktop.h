#pragma once

#include "app/activities/Activities.h"
#include "app/desktop/Launch.h"
#include "app/desktop/Preferences.h"
#include "app/play/People.h"
#include "app/session/Settings.h"
#include "ui/MainWindow.h"

namespace noughts {

class ExplorerController;
class FileController;
class NetworkController;
class PuzzleController;

/// The whole desktop program: the activities, their window, and the controllers between them.
class Desktop {
public:
    /// It waits only a moment, for the people's names. The last round takes the place of an empty
    /// one when it comes.
    explicit Desktop(const Launch& launch);

    MainWindow& window() { return m_window; }
    Activities& activities() { return m_activities; }
    Store& store() { return *m_store; }
    PuzzleController& puzzles() { return *m_puzzles; }
    const ExplorerController& explorerCard() const { return *m_explorer; }
    Tempo& tempo() { return m_players.tempo(); }

    /// What a window needs to go on from here, even where the store could not be written.
    Launch handOver();

private:
    void createControllers(const Launch& launch);
    /// The game or file that the launch names, if any.
    void openForStudy(const Launch& launch);
    void openNewGame();
    Lineup lineupFor(const std::optional<Lineup>& chosen) const;
    void resume(const Launch& launch, const Lineup& players);
    /// A clock that was paused when the window closed stays so.
    void resumeRound(const Round& round);
    void notePause();
    /// `last` is ours unless another window is playing it.
    void takeUp(const std::optional<Round>& last, bool isOurs, const Lineup& players,
                bool areChosen);

    Settings m_settings;
    Preferences m_preferences{m_settings};
    QUuid m_pausedRound;
    std::shared_ptr<Store> m_store;
    PlayerFactory m_players;
    MainWindow m_window;
    Activities m_activities;
    /// It is declared after the window, so that the store opens while the window is built.
    People m_people{*m_store, std::chrono::milliseconds(250)};
    /// Owns the controllers, which go before anything that they use.
    QObject m_controllers;
    ExplorerController* m_explorer = nullptr;
    FileController* m_files = nullptr;
    NetworkController* m_network = nullptr;
    PuzzleController* m_puzzles = nullptr;
};

} // namespace noughts
