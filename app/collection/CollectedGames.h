#pragma once

#include "app/collection/GameSummary.h"
#include "engine/game/PositionKey.h"

// What the collection takes from a record.

namespace noughts {

/// Its main line, and each branch that names players or a result of its own. Other variations were
/// not played. One with neither a move nor a set-up is left out.
std::vector<TreeRecord> playedGamesIn(TreeRecord whole);

/// The same for two records of one game: equal rules, moves, players, date and result.
std::uint64_t identityOf(const Game& game, const GameSummary& summary);

/// Calls `visit` for each position of a game, with its ply and the move that followed, if any. A
/// position that comes back is visited only the first time.
void forEachPosition(
    const Game& game,
    const std::function<void(const PositionKey&, int ply, std::optional<Cell> move)>& visit);

} // namespace noughts
