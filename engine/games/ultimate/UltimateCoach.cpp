#include "engine/games/ultimate/UltimateCoach.h"

#include "engine/games/ultimate/UltimateGlance.h"

namespace noughts {
namespace ultimate {
namespace {

RegionFacts::Deed deedOf(const Position& position, Move move)
{
    using enum RegionFacts::Deed;
    const int own = position.mover();
    const Nine captures = position.capturesIn(move.board, own);
    if ((captures & only(move.place)) != 0)
        return Wins;
    if ((position.capturesIn(move.board, 1 - own) & only(move.place)) != 0)
        return Blocks;
    return (position.after(move).capturesIn(move.board, own) & ~captures) != 0 ? Threatens : None;
}

std::optional<Cell> anyCapture(const Position& position)
{
    std::optional<Cell> found;
    forEachPlace(position.playable(), [&](int board) {
        forEachPlace(position.capturesIn(board, position.mover()),
                     [&](int place) { found = cellAt(board, place); });
    });
    return found;
}

class UltimateCoach final : public CoachMethods {
public:
    Formation madeBy(const Board& board, Cell cell) const override
    {
        const bool wins = winnerOf(after(board, cell).outcome().result) == board.toMove();
        return wins ? CoachMethods::madeBy(board, cell) : Formation();
    }

    MoveFacts factsOf(const Board& board, Cell cell) const override
    {
        const Board next = after(board, cell);
        const Mark winner = winnerOf(next.outcome().result);
        MoveFacts facts{cell, board.toMove(), madeBy(board, cell)};
        facts.losesAtOnce = winner == next.toMove();
        RegionFacts& regions = facts.regions.emplace();
        regions.deed = deedOf(Position(board), Move::at(cell));
        regions.endsGame = next.isOver();
        regions.decidesByCount = winner != Mark::None && next.outcome().lines.empty();
        if (next.isOver())
            return facts;
        // With one board left, there is no choice.
        const Nine playable = Position(next).playable();
        if (std::has_single_bit(playable))
            regions.destination = centreOf(std::countr_zero(playable));
        const std::vector<Cell> wins = UltimateGlance(next).wins();
        facts.isTooLate = !wins.empty();
        regions.bestReply = facts.isTooLate ? wins.front() : anyCapture(Position(next));
        return facts;
    }

    std::vector<MarkRow> threatsOfMover(const Board& /*board*/) const override { return {}; }

    Hint explain(const Board& board, const Assessment& now, std::optional<Cell> forced,
                 Solver& solver, Budget& budget) const override
    {
        Hint hint = CoachMethods::explain(board, now, forced, solver, budget);
        if (now.verdict.value != Value::Unknown || isCostly(hint.facts) ||
            hint.facts.regions->deed == RegionFacts::Deed::Wins)
            return hint;
        for (const Cell cell : board.allowedCells()) {
            MoveFacts facts = factsOf(board, cell);
            if (facts.regions->deed == RegionFacts::Deed::Wins && isCostly(facts))
                hint.tempting = std::move(facts);
        }
        return hint;
    }

    bool ignoresThreat(const Board& board, Cell move, bool /*isHopeless*/) const override
    {
        const UltimateGlance glance(board);
        return move != passMove && glance.wins().empty() && !glance.blocks().empty() &&
               canWinAtOnce(Position(board).after(Move::at(move)));
    }

private:
    static bool isCostly(const MoveFacts& facts)
    {
        return !facts.regions->endsGame &&
               (!facts.regions->destination || facts.regions->bestReply);
    }
};

} // namespace
} // namespace ultimate

const CoachMethods& ultimateCoach()
{
    static const ultimate::UltimateCoach methods;
    return methods;
}

} // namespace noughts
