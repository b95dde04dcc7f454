#include "engine/games/rows/RenjuOpening.h"

#include "engine/games/rows/RowRules.h"

namespace noughts {
namespace {

using ThirdStones = std::array<Direction, RenjuOpening::ofEachKind>;

// From the centre, with White's stone above it or above it to the right.
constexpr ThirdStones directThirds{{{0, 2},
                                    {1, 2},
                                    {2, 2},
                                    {1, 1},
                                    {2, 1},
                                    {1, 0},
                                    {2, 0},
                                    {0, -1},
                                    {1, -1},
                                    {2, -1},
                                    {0, -2},
                                    {1, -2},
                                    {2, -2}}};
constexpr ThirdStones indirectThirds{{{2, 2},
                                      {2, 1},
                                      {2, 0},
                                      {2, -1},
                                      {2, -2},
                                      {1, 0},
                                      {1, -1},
                                      {1, -2},
                                      {0, -1},
                                      {0, -2},
                                      {-1, -1},
                                      {-1, -2},
                                      {-2, -2}}};

} // namespace

std::optional<RenjuOpening> renjuOpeningOf(const Rules& rules, std::span<const Cell> moves)
{
    if (moves.size() < 3 || !isRowGame(rules) || rules.winLength() != renjuWinLength ||
        !rules.isSquare() || rules.width() % 2 == 0)
        return std::nullopt;
    const Cell centre{rules.width() / 2, rules.height() / 2};
    if (moves[0] != centre && moves[2] != centre)
        return std::nullopt;
    for (const Symmetry symmetry : gridSymmetries(true)) {
        const auto fromCentre = [&](Cell cell) {
            const Cell image = rules.imageOf(cell, symmetry);
            return Direction{image.column - centre.column, image.row - centre.row};
        };
        const Direction white = fromCentre(moves[1]);
        const bool isDirect = white == Direction{0, 1};
        if (!isDirect && white != Direction{1, 1})
            continue;
        const ThirdStones& thirds = isDirect ? directThirds : indirectThirds;
        const Direction third = fromCentre(moves[moves[0] == centre ? 2 : 0]);
        for (int index = 0; index < RenjuOpening::ofEachKind; ++index) {
            if (thirds.at(index) == third)
                return RenjuOpening{isDirect, index + 1};
        }
    }
    return std::nullopt;
}

} // namespace noughts
