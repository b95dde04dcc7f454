#include "engine/games/rows/coach/RowCoach.h"

#include "engine/games/rows/Renju.h"
#include "engine/games/rows/coach/Explainer.h"
#include "engine/games/rows/coach/Shapes.h"
#include "engine/games/rows/lines/LinePosition.h"
#include "engine/games/rows/patterns/Tactics.h"
#include "engine/search/Glance.h"

namespace noughts {
namespace {

class RowCoach final : public CoachMethods {
public:
    Formation madeBy(const Board& board, Cell cell) const override
    {
        return formationAt(board, cell, board.toMove());
    }

    Formation deniedBy(const Board& board, Cell cell) const override
    {
        const Mark other = opponent(board.toMove());
        if (other == Mark::X && foulAt(board.rules(), board.marks(), cell))
            return {};
        return formationAt(board, cell, other);
    }

    MoveFacts factsOf(const Board& board, Cell cell) const override
    {
        const Mark own = board.toMove();
        MoveFacts facts{cell, own, madeBy(board, cell)};
        const Board next = after(board, cell);
        const std::vector<MarkRow> left = threatsOf(next, opponent(own));
        facts.isTooLate = !next.isOver() && std::ranges::any_of(left, &MarkRow::isFour);
        for (const MarkRow& threat : threatsOf(board, opponent(own))) {
            const auto sharesLine = [&](const MarkRow& row) {
                const std::vector<Cell> cells = row.span.cells();
                return row.span.direction == threat.span.direction &&
                       std::ranges::find_first_of(cells, threat.span.cells()) != cells.end();
            };
            if (facts.blocked.rows.empty() && std::ranges::none_of(left, sharesLine))
                facts.blocked = Formation::of(threat);
        }
        return facts;
    }

    std::vector<MarkRow> threatsOfMover(const Board& board) const override
    {
        return threatsOf(board, board.toMove());
    }

    std::optional<Cell> forcedMove(const Board& board) const override
    {
        // In caro one of two blocks may be the worse, and after a pass another may save a lost
        // game.
        const LinePosition lines(board);
        const std::vector<int> forced = lines.forcedCells();
        const bool isPlain =
            lines.rules().hasPlainThreats() || lines.prospects(board.toMove()).oneShort > 0;
        if (forced.empty() || (!isPlain && (forced.size() > 1 || board.mayDrawByPassing())))
            return std::nullopt;
        return board.rules().cellAt(forced.front());
    }

    Hint explain(const Board& board, const Assessment& now, std::optional<Cell> forced,
                 Solver& solver, Budget& budget) const override
    {
        return explainByLines(board, now, forced, solver, budget);
    }

    std::optional<Cell> firstMove(const Rules& rules) const override
    {
        return Cell{rules.width() / 2, rules.height() / 2};
    }

    /// A threat here is a four or a fork.
    bool ignoresThreat(const Board& board, Cell move, bool isHopeless) const override
    {
        PatternBoard patterns(board.rules());
        patterns.setUp(movesFromEmpty(board));
        const Mark own = board.toMove();
        std::vector<Spot> defences;
        if (!patterns.spots(own, Threat::Wins).isEmpty() || !listDefences(patterns, defences) ||
            (move != passMove && std::ranges::count(defences, spotOf(move)) > 0))
            return false;
        // Against two threats at once, a four of one's own only puts the end off.
        const bool isBlockDue = !patterns.spots(opponent(own), Threat::Wins).isEmpty();
        return std::ranges::any_of(defences, [&](Spot defence) {
            return isBlockDue || !isHopeless ||
                   !patterns.spots(own, Threat::Forces).contains(defence);
        });
    }

    bool isStray(const Board& board, Cell cell) const override
    {
        return board.markCount() > 0 && !hasMarkWithin(board, cell, 2);
    }

    bool isWonByThreats() const override { return true; }
    bool namesShapes(const Rules& rules) const override { return rules.winLength() == 5; }

    bool hasLongWinByFours(const Board& board, Budget& budget) const override
    {
        constexpr int fewestPlies = 7;
        constexpr int mostFours = 12;
        PatternBoard patterns(board.rules());
        patterns.setUp(movesFromEmpty(board));
        return patterns.spots(opponent(board.toMove()), Threat::Wins).isEmpty() &&
               winByForcing(patterns, mostFours, budget).plies >= fewestPlies &&
               winByForcing(patterns, 1, budget).plies == 0;
    }
};

} // namespace

const CoachMethods& rowCoach()
{
    static const RowCoach methods;
    return methods;
}

} // namespace noughts
