#pragma once

#include "engine/game/Board.h"

namespace noughts {

enum class Owner { Own, Opponent };

/// A position as the protocol has it: with no order of moves, and no colours.
struct Stone {
    Cell cell;
    Owner owner = Owner::Own;
};

/// A game that reaches these stones with their owner to move, or none where one side has already
/// won or the board is full. A side that is short of stones is given some out of the way.
std::optional<Board> boardOf(const Rules& rules, std::vector<Stone> stones);

} // namespace noughts
