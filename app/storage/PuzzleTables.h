#pragma once

#include "app/storage/Database.h"
#include "engine/game/Board.h"

#include <QDate>

#include <map>
#include <variant>

namespace noughts {

/// A puzzle on a game's path, from 1.
struct PathPlace {
    Rules rules;
    int number = 1;
};

/// A problem from a file. It is known by its position, so it stays solved when the file is moved,
/// added to or put in another order.
struct ProblemKey {
    static ProblemKey of(const Board& board);

    QByteArray digest;
};

/// A puzzle that earns stars: one on a path, a day's, or one from a file.
using PuzzleId = std::variant<PathPlace, QDate, ProblemKey>;

/// The most stars that one person has earned for each puzzle. A puzzle with any is solved.
class PuzzleStars {
public:
    int of(const PuzzleId& puzzle) const;
    /// It keeps the best.
    void earn(const PuzzleId& puzzle, int stars);

    /// For each puzzle of a path in turn.
    QList<int> ofPath(const Rules& rules) const;
    /// The first puzzle after `number` that is not solved, going round to the start if need be.
    std::optional<int> nextUnsolved(const Rules& rules, int number = 0) const;

    const std::map<QDate, int>& days() const { return m_days; }
    /// How many days in a row are solved, up to today or, while that is still to do, yesterday.
    int daysRunning(QDate today) const;

private:
    std::map<std::pair<std::string, int>, int> m_paths;
    std::map<QDate, int> m_days;
    std::map<QByteArray, int> m_problems;
};

/// Those stars as rows of the store. Every failure throws StoreError.
namespace puzzleTables {

PuzzleStars starsOf(const Database& store, const QString& person);
/// It keeps the best.
void earn(const Database& store, const QString& person, const PuzzleId& puzzle, int stars);

} // namespace puzzleTables
} // namespace noughts
