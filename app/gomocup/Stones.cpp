#include "app/gomocup/Stones.h"

#include "app/gomocup/Fields.h"
#include "engine/games/rows/RowRules.h"

namespace noughts {
namespace {

std::ptrdiff_t opponentsLead(std::span<const Stone> stones)
{
    return 2 * std::ranges::count(stones, Owner::Opponent, &Stone::owner) - std::ssize(stones);
}

} // namespace

void addStone(std::vector<Stone>& stones, Stone stone)
{
    if (stone.cell != passMove && std::ranges::count(stones, stone.cell, &Stone::cell) > 0)
        throw BadCommand("the cell is taken");
    if (std::ssize(stones) >= RowRules::longestGame)
        throw BadCommand("there are too many passes");
    stones.push_back(stone);
}

Owner ownerOfX(std::span<const Stone> stones)
{
    const auto lead = opponentsLead(stones);
    if (lead == 0 || lead == 1)
        return lead == 0 ? Owner::Own : Owner::Opponent;
    return stones.front().owner;
}

std::optional<Board> boardOf(const Rules& rules, std::span<const Stone> stones)
{
    const Owner ownerX = ownerOfX(stones);
    const auto markOf = [ownerX](Owner owner) { return owner == ownerX ? Mark::X : Mark::O; };
    // The search takes its bearings from the last moves.
    Board played(rules);
    const bool arePlayed = std::ranges::all_of(stones, [&](const Stone& stone) {
        return stone.cell != passMove && markOf(stone.owner) == played.toMove() &&
               !played.play(stone.cell) && !played.isOver();
    });
    if (arePlayed && played.toMove() == markOf(Owner::Own))
        return played;
    Setup setup{.turn = markOf(Owner::Own)};
    for (const Stone& stone : stones) {
        if (stone.cell != passMove)
            setup.marks[stone.cell] = markOf(stone.owner);
    }
    Board set(rules, std::move(setup));
    return set.isOver() ? std::nullopt : std::optional(std::move(set));
}

} // namespace noughts
