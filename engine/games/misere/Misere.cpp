#include "engine/games/misere/Misere.h"

#include "engine/game/Board.h"

namespace noughts {
namespace {

class MisereReferee final : public Referee {
public:
    constexpr MisereReferee()
        : Referee({.name = "misere",
                   .otherSpelling = "mis\xC3\xA8re",
                   .usualWidth = 3,
                   .usualHeight = 3,
                   .usualWinLength = 3,
                   .winnerMovesLast = false})
    {
    }

    std::vector<Symmetry> symmetries(const Rules& rules) const override
    {
        return gridSymmetries(rules.isSquare());
    }

    Outcome outcomeAt(const Board& board, Cell cell) const override
    {
        Outcome outcome = plainReferee().outcomeAt(board, cell);
        if (!outcome.lines.empty())
            outcome.result = winFor(opponent(board.at(cell)));
        return outcome;
    }

    bool isDead(const Board& board) const override { return plainReferee().isDead(board); }
};

} // namespace

const Referee& misereReferee()
{
    static constexpr MisereReferee referee;
    return referee;
}

} // namespace noughts
