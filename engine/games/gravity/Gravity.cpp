#include "engine/games/gravity/Gravity.h"

#include "engine/game/Board.h"

#include <algorithm>

namespace noughts {
namespace {

bool isSupported(const Board& board, Cell cell)
{
    return cell.row == 0 || board.at({cell.column, cell.row - 1}) != Mark::None;
}

class GravityReferee final : public Referee {
public:
    constexpr GravityReferee()
        : Referee({.name = "gravity",
                   .usualWidth = 7,
                   .usualHeight = 6,
                   .usualWinLength = 4,
                   .longestUnstatedWin = 4,
                   .layout = Layout::Columns})
    {
    }

    std::vector<Symmetry> symmetries(const Rules& /*rules*/) const override
    {
        return {{}, Symmetry::mirror()};
    }

    std::optional<Refusal> checkSetup(const Board& board) const override
    {
        const auto stands = [&](const auto& entry) { return isSupported(board, entry.first); };
        return std::ranges::all_of(board.setup().marks, stands)
                   ? std::nullopt
                   : std::optional(Refusal::FloatingMark);
    }

    std::optional<Refusal> check(const Board& board, Cell cell) const override
    {
        return isSupported(board, cell) ? std::nullopt : std::optional(Refusal::Unsupported);
    }

    Outcome outcomeAt(const Board& board, Cell cell) const override
    {
        return plainReferee().outcomeAt(board, cell);
    }

    bool isDead(const Board& board) const override { return plainReferee().isDead(board); }
};

} // namespace

const Referee& gravityReferee()
{
    static constexpr GravityReferee referee;
    return referee;
}

} // namespace noughts
