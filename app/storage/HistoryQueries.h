#pragma once

#include "app/session/Round.h"
#include "app/storage/Database.h"

/// What the History window and command ask of the store. Every failure throws StoreError.
namespace noughts::history {

struct Filter {
    enum class Kind { All, Won, Lost, Drawn, Unfinished };

    Kind kind = Kind::All;
    /// Each word must be in a name, a level, the rules or the date (as 2026-12-31).
    QString words{};
};

struct Entry {
    qint64 number = 0;
    Round round;
};

/// How the person has done against one level, on any board.
struct Totals {
    Level level = Level::Random;
    int wins = 0;
    int draws = 0;
    int losses = 0;
    /// Wins in a row: up to now, and the most ever.
    int streak = 0;
    int bestStreak = 0;
};

/// Up to `count` rounds, newest first, from those numbered below `before`.
QList<Entry> page(const Database& store, const Filter& filter, qint64 before, int count);
/// Oldest first.
void forEachFinished(const Database& store, const std::function<void(const Round&)>& visit);
/// For the levels that have been played.
QList<Totals> totals(const Database& store);

} // namespace noughts::history
