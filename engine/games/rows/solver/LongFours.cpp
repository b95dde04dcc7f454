#include "engine/games/rows/solver/LongFours.h"

namespace noughts {
namespace {

/// Those that make further threats come first. A block that is due leaves no choice.
std::vector<Spot> foursToTry(const PatternBoard& board)
{
    const Mark attacker = board.toMove();
    std::vector<Spot> fours;
    board.listAllowed(board.spots(attacker, Threat::Forces), fours);
    if (!board.spots(opponent(attacker), Threat::Wins).isEmpty()) {
        const BlockList blocks = blocksOf(board);
        std::erase_if(fours, [&](Spot four) { return std::ranges::count(blocks, four) == 0; });
    }
    std::ranges::stable_partition(
        fours, [&](Spot four) { return board.buildsBeyondForcing(attacker, four); });
    return fours;
}

} // namespace

ForcedWin winByAnyFours(PatternBoard& board, std::span<std::uint64_t> failures, Budget& budget,
                        FourLimits limits)
{
    constexpr int pliesOfFork = 3;
    if (const ForcedWin win = winOnSight(board);
        win && win.plies <= limits.mostPlies && (!limits.isPure || win.plies <= pliesOfFork))
        return win;
    if (limits.mostPlies < pliesOfFork)
        return {};
    const bool isLimited = limits.mostPlies != FourLimits::anyPlies;
    // A failure within some plies is kept under another key.
    const std::uint64_t key = board.key() + (isLimited ? limits.mostPlies : 0);
    limits.mostPlies -= isLimited ? 2 : 0;
    std::uint64_t& failure = failures[key & (failures.size() - 1)];
    if (failure == key)
        return {};
    for (const Spot four : foursToTry(board)) {
        if (!budget.spend())
            return {};
        board.play(four);
        int longest = 3;
        for (const Spot block : blocksOf(board)) {
            if (block == noSpot || longest == 0)
                break;
            board.play(block);
            const ForcedWin rest = winByAnyFours(board, failures, budget, limits);
            board.undo();
            longest = rest ? std::max(longest, rest.plies + 2) : 0;
        }
        board.undo();
        if (longest > 0)
            return {four, longest};
    }
    if (!budget.isExhausted())
        failure = key;
    return {};
}

} // namespace noughts
