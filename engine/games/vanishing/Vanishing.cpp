#include "engine/games/vanishing/Vanishing.h"

#include "engine/game/Board.h"

namespace noughts {
namespace {

class VanishingReferee final : public Referee {
public:
    constexpr VanishingReferee()
        : Referee({.name = "vanishing",
                   .usualWidth = 3,
                   .usualHeight = 3,
                   .usualWinLength = 3,
                   .removesMarks = true})
    {
    }

    /// The oldest mark still stands while its successor is placed.
    bool fits(int width, int height, int winLength) const override
    {
        return 2 * winLength < width * height;
    }

    std::vector<Symmetry> symmetries(const Rules& rules) const override
    {
        return gridSymmetries(rules.isSquare());
    }

    /// Both sides' marks in the order of their ages, with either side to move.
    double positionCount(const Rules& rules) const override
    {
        double count = 2;
        for (int mark = 0; mark < 2 * rules.winLength(); ++mark)
            count *= rules.cellCount() - mark;
        return count;
    }

    std::optional<Refusal> checkSetup(const Board& board) const override
    {
        const auto hasTooMany = [&](Mark side) {
            return std::ssize(board.cellsOf(side)) > board.rules().winLength();
        };
        return hasTooMany(Mark::X) || hasTooMany(Mark::O) ? std::optional(Refusal::TooManyMarks)
                                                          : std::nullopt;
    }

    bool removesOldest(const Board& board, Mark side) const override
    {
        return std::ssize(board.cellsOf(side)) == board.rules().winLength();
    }

    Outcome outcomeAt(const Board& board, Cell cell) const override
    {
        return plainReferee().outcomeAt(board, cell);
    }
};

} // namespace

const Referee& vanishingReferee()
{
    static constexpr VanishingReferee referee;
    return referee;
}

} // namespace noughts
