#pragma once

#include "app/activities/ProgressTracker.h"
#include "app/desktop/Launch.h"
#include "app/desktop/PuzzleController.h"
#include "app/storage/StarQueries.h"
#include "ui/sheets/ProgressSheet.h"

namespace noughts {

/// Fills a Progress sheet. It is deleted with the sheet, or else before the store is.
class ProgressController final : public QObject {
    Q_OBJECT

public:
    /// Has the window's Progress command open a sheet, for as long as `puzzles` lives.
    static void install(MainWindow& window, Activities& activities, Store& store, People& people,
                        PuzzleController& puzzles, const Launch& launch);

private:
    /// A person's stars in one game.
    struct GameStars {
        Rules rules;
        StarCounts stars{};
    };

    ProgressController(ProgressSheet& sheet, Activities& activities, Store& store, People& people,
                       PuzzleController& puzzles, std::uint64_t seed, const Clock& clock);

    void loadPerson();
    void loadGame();
    void showStars();
    PictureCard* cardOf(Level level, int stars);
    void playAgainst(Level level);
    void showRounds(const QList<Round>& rounds);
    void showPuzzles(const PuzzleStars& stars);
    void showRating(const std::vector<double>& ratings, const Rating& puzzles);
    void showMistakes();

    ProgressSheet& m_sheet;
    Activities& m_activities;
    Store& m_store;
    People& m_people;
    PuzzleController& m_puzzles;
    ProgressTracker m_tracker;

    Participant m_person;
    Rules m_rules;
    std::vector<GameStars> m_games;
    /// Answers about the person and about the game go with these, when another is chosen.
    std::unique_ptr<QObject> m_personAsked;
    std::unique_ptr<QObject> m_gameAsked;
};

} // namespace noughts
