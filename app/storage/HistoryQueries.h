#pragma once

#include "app/session/Round.h"
#include "app/storage/Database.h"

#include <stop_token>

/// What the History window and command ask of the store. Every failure throws StoreError, and a
/// query that is stopped gives part of its answer.
namespace noughts::history {

struct Filter {
    /// Won and Lost are from the first seat, where a person has it.
    enum class Kind { All, Won, Lost, Drawn, Unfinished };

    Kind kind = Kind::All;
    /// Each word must be in a name, a level, the rules or the date (as 2026-12-31).
    QString words{};

    static constexpr int longestWords = 200;
};

/// The rounds of one pairing that count, as the player in the first seat sees them. A reset of the
/// score takes none away.
struct Totals {
    /// As they sat in their latest round, but for which seat is first.
    Lineup players;
    Rules rules;
    int wins = 0;
    int draws = 0;
    int losses = 0;
    /// Wins in a row: up to now, and the most ever.
    int streak = 0;
    int bestStreak = 0;
};

/// Every round that passes the filter, newest first.
QList<QUuid> list(const Database& store, const Filter& filter, const std::stop_token& stop = {});
/// Of the rounds that pass the filter, with the pairing that played last first. Two people get a
/// row each.
QList<Totals> totals(const Database& store, const Filter& filter, const std::stop_token& stop = {});
/// Oldest first.
void forEachFinished(const Database& store, const std::function<void(const Round&)>& visit);

} // namespace noughts::history
