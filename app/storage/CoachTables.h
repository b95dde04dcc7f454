#pragma once

#include "app/storage/Database.h"
#include "engine/coach/Rating.h"

namespace noughts {

class Game;

/// A move that a review found fault with.
struct StoredLesson {
    int ply = 0;
    /// As faultName() gives it.
    QString fault;

    bool operator==(const StoredLesson&) const = default;
};

/// What a person has achieved in puzzles on one set of rules. The streak runs across all rules.
struct PuzzleRecord {
    Rating rating;
    int streak = 0;

    /// A puzzle with no rating changes only the streak.
    PuzzleRecord after(std::optional<int> puzzleRating, bool isSolved) const;
};

/// Puzzle ratings and lessons as rows of the store. Every failure throws StoreError.
namespace coachTables {

PuzzleRecord puzzleRecord(const Database& store, const QString& person, const QString& rules);
void setPuzzleRecord(const Database& store, const QString& person, const QString& rules,
                     const PuzzleRecord& record);

/// Stands for a game's moves, since a round can be taken back and finished in another way.
QString digestOf(const QString& gameText);
QString digestOf(const Game& game);

/// The gravest first. None where the game has not been reviewed.
std::optional<QList<StoredLesson>> lessons(const Database& store, const QString& digest);
void setLessons(const Database& store, const QString& digest, const QList<StoredLesson>& lessons);
/// The plies whose lessons the person has since solved as puzzles.
QList<int> mended(const Database& store, const QString& digest, const QString& person);
void addMended(const Database& store, const QString& digest, int ply, const QString& person);

} // namespace coachTables
} // namespace noughts
