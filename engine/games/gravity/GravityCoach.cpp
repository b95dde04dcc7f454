#include "engine/games/gravity/GravityCoach.h"

#include "engine/games/gravity/GravityGlance.h"
#include "engine/search/general/Probe.h"

namespace noughts::gravity {
namespace {

using Kind = Formation::Kind;

std::vector<MarkRow> foursOn(const Board& board, const std::vector<Cell>& cells, Mark side)
{
    std::vector<MarkRow> fours;
    for (const Cell cell : cells) {
        for (const Run& row : rowsCompletedOn(board, cell, side))
            fours.push_back({MarkRow::Kind::Four, side, row});
    }
    return fours;
}

bool winsOn(const Board& board, Cell cell, Mark side)
{
    return !rowsCompletedOn(board, cell, side).empty();
}

/// The lowest cell on which the last move has set up a win that the other side dare not uncover.
std::optional<Cell> laterWinOf(const Board& before, const Board& next)
{
    const Mark mover = before.toMove();
    for (const Cell cell : next.freeCells()) {
        if (next.landingOf(cell) != cell && winsOn(next, cell, mover) &&
            !winsOn(before, cell, mover) &&
            std::ranges::none_of(std::array{Mark::X, Mark::O}, [&](Mark side) {
                return winsOn(next, {cell.column, cell.row - 1}, side);
            }))
            return cell;
    }
    return std::nullopt;
}

class GravityCoach final : public CoachMethods {
public:
    Formation madeBy(const Board& board, Cell cell) const override
    {
        const Mark mover = board.toMove();
        const Board next = after(board, cell);
        if (next.isOver())
            return CoachMethods::madeBy(board, cell);
        std::vector<Cell> wins = playableWins(next, mover);
        const auto isNew = [&](Cell win) {
            return win == above(cell) || !winsOn(board, win, mover);
        };
        if (std::ranges::none_of(wins, isNew))
            return {};
        Kind kind = wins.size() > 1 ? Kind::DoubleFour : Kind::Four;
        if (kind == Kind::Four && winsOn(next, above(wins.front()), mover)) {
            kind = Kind::StackedFours;
            wins.push_back(above(wins.front()));
        }
        return {kind, foursOn(next, wins, mover)};
    }

    Formation deniedBy(const Board& board, Cell cell) const override
    {
        const MoveFacts others = factsOf(withTurnPassed(board), cell);
        return others.isTooLate ? Formation{} : others.made;
    }

    MoveFacts factsOf(const Board& board, Cell cell) const override
    {
        const Mark other = opponent(board.toMove());
        const Board next = after(board, cell);
        MoveFacts facts{cell, board.toMove(), madeBy(board, cell)};
        if (next.isOver())
            return facts;
        facts.isTooLate = !playableWins(next, other).empty();
        if (const auto fours = foursOn(board, {cell}, other); !fours.empty())
            facts.blocked = Formation::of(fours.front());
        if (winsOn(next, above(cell), other))
            facts.opened = above(cell);
        facts.laterWin = laterWinOf(board, next);
        return facts;
    }

    std::optional<Cell> forcedMove(const Board& board) const override
    {
        const std::vector<Cell> cells = GravityGlance(board).forcedCells();
        return cells.empty() ? std::nullopt : std::optional(cells.front());
    }

    Hint explain(const Board& board, const Assessment& now, std::optional<Cell> forced,
                 Solver& solver, Budget& budget) const override
    {
        using enum Hint::Reason;
        Hint hint = CoachMethods::explain(board, now, forced, solver, budget);
        if (hint.reason == Blocks && hint.facts.isTooLate)
            hint.reason = LooksBest;
        if (forced)
            return hint;
        hint.traps = trapsOf(board);
        std::erase(hint.traps, hint.move);
        // The traps say why there is no other move.
        if (hint.reason == OnlySafeCell)
            hint.reason = now.verdict.value == Value::Draw ? OnlyDraw : LooksBest;
        hint.denied = deniedBy(board, hint.move);
        if (hint.reason != ForcesWin && !now.looksHopeless() && !hint.facts.isTooLate &&
            hasFork(withTurnPassed(board))) {
            const Board next = after(board, hint.move);
            if (!hasFork(next))
                hint.reason = hint.facts.made.hasFour() ? StopsForkByThreat : StopsFork;
        }
        return hint;
    }

    bool ignoresThreat(const Board& board, Cell move, bool /*isHopeless*/) const override
    {
        const auto isPunished = [&](Cell cell) {
            return !playableWins(after(board, cell), opponent(board.toMove())).empty();
        };
        return playableWins(board, board.toMove()).empty() && isPunished(move) &&
               !std::ranges::all_of(board.allowedCells(), isPunished);
    }

private:
    /// Whether the side to move can make two threats that come in time.
    bool hasFork(const Board& board) const
    {
        return std::ranges::any_of(board.allowedCells(), [&](Cell cell) {
            const MoveFacts facts = factsOf(board, cell);
            return facts.made.isDouble() && !facts.isTooLate;
        });
    }
};

} // namespace
} // namespace noughts::gravity

const noughts::CoachMethods& noughts::gravityCoach()
{
    static const gravity::GravityCoach methods;
    return methods;
}
