#include "engine/coach/CoachMethods.h"

#include "engine/coach/OnlyMove.h"
#include "engine/search/Glance.h"
#include "engine/search/general/Probe.h"

namespace noughts {
namespace {

/// The rows with which the side to move would win at once.
std::vector<MarkRow> winningRowsOf(Board board)
{
    std::vector<MarkRow> rows;
    for (const Cell cell : winningCells(board)) {
        for (const Board won = after(board, cell); const Run& line : won.outcome().lines)
            rows.push_back({MarkRow::Kind::Four, board.toMove(), line});
    }
    return rows;
}

/// The rows with which the side that has just moved wins next, whatever the reply. None if some
/// reply stops it.
std::vector<MarkRow> unstoppableRowsOf(const Board& board)
{
    const std::vector<Cell> blocks = Glance::at(board)->forcedCells();
    std::vector<MarkRow> rows;
    for (const Cell reply : blocks.empty() ? std::vector{board.allowedCells().front()} : blocks) {
        const std::vector<MarkRow> left = winningRowsOf(after(board, reply));
        if (left.empty())
            return {};
        std::ranges::copy_if(left, std::back_inserter(rows), [&](const MarkRow& row) {
            return std::ranges::count(rows, row) == 0;
        });
    }
    const auto draws = [&](Cell reply) {
        return after(board, reply).outcome().result == Result::Draw;
    };
    return std::ranges::any_of(board.allowedCells(), draws) ? std::vector<MarkRow>() : rows;
}

} // namespace

const CoachMethods& CoachMethods::general()
{
    static const CoachMethods methods;
    return methods;
}

Formation CoachMethods::madeBy(const Board& board, Cell cell) const
{
    const Board next = after(board, cell);
    if (winnerOf(next.outcome().result) == board.toMove()) {
        Formation win{Formation::Kind::Five};
        for (const Run& line : next.outcome().lines)
            win.rows.push_back({MarkRow::Kind::Five, board.toMove(), line});
        return win;
    }
    if (next.isOver() || next.mustPass())
        return {};
    if (std::vector<MarkRow> rows = unstoppableRowsOf(next); !rows.empty())
        return {Formation::Kind::Unstoppable, std::move(rows)};
    std::vector<MarkRow> rows = winningRowsOf(withTurnPassed(next));
    return {rows.empty() ? Formation::Kind::None : Formation::Kind::Four, std::move(rows)};
}

MoveFacts CoachMethods::factsOf(const Board& board, Cell cell) const
{
    const Mark other = opponent(board.toMove());
    const Board next = after(board, cell);
    MoveFacts facts{cell, board.toMove(), madeBy(board, cell)};
    facts.losesAtOnce = winnerOf(next.outcome().result) == other;
    if (next.isOver())
        return facts;
    facts.isTooLate = !winningRowsOf(next).empty();
    if (const auto threats = winningRowsOf(withTurnPassed(board));
        !threats.empty() && !facts.isTooLate)
        facts.blocked = Formation::of(threats.front());
    const auto vanishing = next.nextToVanish(other);
    const auto crossesIt = [&](const MarkRow& row) {
        return std::ranges::count(row.span.cells(), vanishing) > 0;
    };
    if (std::ranges::any_of(facts.made.rows, crossesIt))
        facts.awaited = vanishing;
    return facts;
}

std::vector<MarkRow> CoachMethods::threatsOfMover(const Board& board) const
{
    return winningRowsOf(board);
}

std::optional<Cell> CoachMethods::forcedMove(const Board& board) const
{
    const std::vector<Cell> wins = Glance::at(board)->wins();
    return wins.empty() ? std::nullopt : std::optional(wins.front());
}

Hint CoachMethods::explain(const Board& board, const Assessment& now, std::optional<Cell> forced,
                           Solver& solver, Budget& budget) const
{
    using enum Hint::Reason;
    const Cell move = forced.value_or(*now.best);
    const MoveFacts facts = noughts::factsOf(board, move);
    Hint hint{.move = move,
              .reason = LooksBest,
              .cells = {move},
              .facts = facts,
              .rows = facts.made.rows};
    hint.rows.insert(hint.rows.end(), facts.blocked.rows.begin(), facts.blocked.rows.end());
    const auto glance = Glance::at(board);
    const auto losses = std::ssize(glance->losses());
    if (facts.made.kind == Formation::Kind::Five)
        hint.reason = Wins;
    else if (now.verdict.value == Value::Win)
        hint.reason = ForcesWin;
    else if (facts.blocked.isThreat())
        hint.reason = Blocks;
    else if (losses > 0 && !facts.losesAtOnce && losses + 1 == std::ssize(choicesOf(board)))
        hint.reason = OnlySafeCell;
    else if (now.verdict.value == Value::Draw)
        hint.reason = choicesOf(board).size() > 1 && othersLose(board, move, solver, budget)
                          ? OnlyDraw
                          : KeepsDraw;
    return hint;
}

bool CoachMethods::ignoresThreat(const Board& board, Cell move, bool /*isHopeless*/) const
{
    const auto isPunished = [&](Cell cell) { return !winningRowsOf(after(board, cell)).empty(); };
    const auto glance = Glance::at(board);
    return glance->wins().empty() && isPunished(move) &&
           !std::ranges::all_of(glance->blocks(), isPunished);
}

} // namespace noughts
