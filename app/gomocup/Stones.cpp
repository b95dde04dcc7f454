#include "app/gomocup/Stones.h"

#include "engine/search/Random.h"

namespace noughts {
namespace {

std::optional<Cell> remotestCell(const Rules& rules, const std::vector<Stone>& stones)
{
    std::optional<Cell> remotest;
    int widest = 0;
    for (const Cell cell : Board(rules).freeCells()) {
        int gap = Rules::maxSide;
        for (const Stone& stone : stones)
            gap = std::min(gap, std::max(std::abs(stone.cell.column - cell.column),
                                         std::abs(stone.cell.row - cell.row)));
        if (gap > widest) {
            widest = gap;
            remotest = cell;
        }
    }
    return remotest;
}

std::optional<Board> playInOrder(const Rules& rules, std::vector<Stone> stones)
{
    Board board(rules);
    while (!stones.empty()) {
        const Owner owner = stones.size() % 2 == 0 ? Owner::Own : Owner::Opponent;
        const auto next = std::ranges::find_if(stones, [&](const Stone& stone) {
            if (stone.owner != owner || board.play(stone.cell))
                return false;
            if (!board.isOver())
                return true;
            board.takeBack();
            return false;
        });
        if (next == stones.end())
            return std::nullopt;
        stones.erase(next);
    }
    return board;
}

} // namespace

std::optional<Board> boardOf(const Rules& rules, std::vector<Stone> stones)
{
    for (;;) {
        const auto lead =
            2 * std::ranges::count(stones, Owner::Opponent, &Stone::owner) - std::ssize(stones);
        if (lead == 0 || lead == 1)
            break;
        const auto filler = remotestCell(rules, stones);
        if (!filler)
            return std::nullopt;
        stones.insert(stones.begin(), {*filler, lead < 0 ? Owner::Opponent : Owner::Own});
    }
    // Under "exactly k", some orders pass through a win on the way to an overline.
    Rng random;
    std::optional<Board> board = playInOrder(rules, stones);
    for (int tries = rules.isExact() ? 200 : 0; !board && tries > 0; --tries) {
        std::ranges::shuffle(stones, random);
        board = playInOrder(rules, stones);
    }
    return board;
}

} // namespace noughts
