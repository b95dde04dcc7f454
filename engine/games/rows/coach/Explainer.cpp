#include "engine/games/rows/coach/Explainer.h"

#include "engine/games/rows/coach/Shapes.h"
#include "engine/games/rows/lines/LinePosition.h"
#include "engine/games/rows/patterns/Tactics.h"

#include <map>
#include <set>

namespace noughts {
namespace {

using Reason = Hint::Reason;

/// Finds what can truly be said for a move.
class Explainer {
public:
    explicit Explainer(const Board& board)
        : m_board(board), m_lines(board), m_patterns(board.rules()), m_own(board.toMove())
    {
        m_patterns.setUp(movesFromEmpty(board));
    }

    Hint explain(Cell move, const Verdict& verdict)
    {
        if (move == passMove)
            return {move, Reason::Passes};
        const int cell = rules().indexOf(move);
        const Mark other = opponent(m_own);
        if (m_lines.prospects(m_own, cell).oneShort > 0)
            return {move, Reason::Wins, cellsOf(linesThrough(cell, m_own, 1))};
        if (const int threat = m_lines.winningCell(other); threat != LinePosition::noCell) {
            const std::vector<int> blocks = m_lines.blockingCells();
            const int stopped = m_lines.prospects(other, cell).oneShort > 0 ? cell : threat;
            if (blocks.empty() || std::ranges::count(blocks, cell) > 0)
                return {move, blocks.empty() ? Reason::CannotBlock : Reason::Blocks,
                        cellsOf(linesThrough(stopped, other, 1))};
        }
        if (forks(m_own, spotOf(move)))
            return {move, Reason::Forks, cellsOf(linesThrough(cell, m_own, 2))};
        if (forcesFoul(spotOf(move)))
            return {move, Reason::ForcesFoul, cellsOf(linesThrough(cell, m_own, 2))};
        if (verdict.value == Value::Win && verdict.mostPlies)
            return {move, Reason::ForcesWin, {move}, (*verdict.mostPlies + 1) / 2};
        if (const auto hint = explainByForks(cell))
            return *hint;
        const std::set<int> lines = openLinesThrough(cell);
        const auto count = static_cast<int>(lines.size());
        if (rules() == Rules())
            return {move, placeOn3x3(move), cellsOf(lines), count};
        const bool isMost = std::ranges::all_of(m_lines.freeCells(), [&](int free) {
            return std::ssize(openLinesThrough(free)) <= count;
        });
        return {move, isMost ? Reason::MostLines : Reason::SomeLines, cellsOf(lines), count};
    }

    /// The rows that a reason speaks of.
    std::vector<MarkRow> rowsOf(const Hint& hint) const
    {
        std::vector<MarkRow> rows = hint.facts.made.rows;
        const Mark other = opponent(m_own);
        const auto add = [&](const Formation& formation) {
            rows.insert(rows.end(), formation.rows.begin(), formation.rows.end());
        };
        if (hint.reason == Reason::Wins || hint.move == passMove)
            return rows;
        if (hint.reason == Reason::CannotBlock)
            return {threatsOf(m_board, other).front()};
        if (!hint.facts.blocked.rows.empty())
            add(hint.facts.blocked);
        else if (hint.reason == Reason::StopsFork && !hint.denied.isDouble())
            add(formationAt(m_board, rules().cellAt(*forkOf(other)), other));
        else if (hint.deniesSomething())
            add(hint.denied);
        const bool isPlace = hint.reason >= Reason::Centre && hint.reason <= Reason::Side;
        return rows.empty() || isPlace ? openRowsThrough(hint.move) : rows;
    }

private:
    /// The fullest open line in each direction. On all but 3x3, only those that hold a mark.
    std::vector<MarkRow> openRowsThrough(Cell cell) const
    {
        std::map<int, std::pair<int, MarkRow>> byStep;
        for (const Mark mark : {m_own, opponent(m_own)}) {
            const int mostMissing = rules().winLength() - static_cast<int>(rules() != Rules());
            for (const int line : linesThrough(rules().indexOf(cell), mark, mostMissing)) {
                const int first = m_lines.lines()[line].first;
                const int step = m_lines.lines()[line].step;
                const Cell start = rules().cellAt(first);
                const Cell next = rules().cellAt(first + step);
                const Run span{
                    start, {next.column - start.column, next.row - start.row}, rules().winLength()};
                const int missing = m_lines.missing(mark, line);
                if (!byStep.contains(step) || missing < byStep[step].first)
                    byStep[step] = {missing, {MarkRow::Kind::Open, mark, span}};
            }
        }
        std::vector<MarkRow> rows;
        rows.reserve(byStep.size());
        for (const auto& [step, fullest] : byStep)
            rows.push_back(fullest.second);
        return rows;
    }

    const RowRules& rules() const { return m_lines.rules(); }

    std::optional<Hint> explainByForks(int cell)
    {
        const Cell move = rules().cellAt(cell);
        const Mark other = opponent(m_own);
        const auto feared = forkOf(other);
        const bool hadFork = forkOf(m_own).has_value();
        m_patterns.play(spotOf(move));
        const bool isStopped = !forkOf(other);
        const bool threatens = !m_patterns.spots(m_own, Threat::Wins).isEmpty();
        const bool blockForks =
            threatens && std::ranges::any_of(blocksOf(m_patterns), [&](Spot block) {
                return block != noSpot && forks(other, block);
            });
        const bool prepares = !threatens && !hadFork && forkOf(m_own);
        m_patterns.undo();

        if (feared && isStopped)
            return Hint{move, Reason::StopsFork, cellsOf(linesThrough(*feared, other, 2))};
        if (feared && threatens && !blockForks)
            return Hint{move, Reason::StopsForkByThreat, cellsOf(linesThrough(cell, m_own, 2))};
        if (prepares && rules() != Rules())
            return Hint{move, Reason::PreparesFork, cellsOf(linesThrough(cell, m_own, 3))};
        return std::nullopt;
    }

    Reason placeOn3x3(Cell move) const
    {
        if (move.column == 1 || move.row == 1)
            return move.column == move.row ? Reason::Centre : Reason::Side;
        return m_board.at({2 - move.column, 2 - move.row}) == opponent(m_own)
                   ? Reason::OppositeCorner
                   : Reason::Corner;
    }

    bool forks(Mark mark, Spot spot) const
    {
        return m_patterns.spots(mark, Threat::Forks).contains(spot) &&
               !m_patterns.spots(mark, Threat::Wins).contains(spot) &&
               (mark == Mark::O || !m_patterns.isForbidden(spot));
    }

    /// The first cell on which a side forks.
    std::optional<int> forkOf(Mark mark) const
    {
        std::optional<int> found;
        m_patterns.spots(mark, Threat::Forks).forEach([&](Spot spot) {
            if (!found && forks(mark, spot))
                found = rules().indexOf(cellOfSpot(spot));
        });
        return found;
    }

    bool forcesFoul(Spot spot) const
    {
        std::vector<Spot> wins;
        if (rules().isRenju() && m_own == Mark::O)
            m_patterns.listWinsAfter(m_own, spot, wins);
        return !wins.empty() && m_patterns.isForbidden(wins.front(), spot);
    }

    /// A side's open lines through a cell that lack at most this many marks.
    std::set<int> linesThrough(int cell, Mark mark, int missing) const
    {
        std::set<int> lines;
        for (const int line : m_lines.lines().through(cell)) {
            if (m_lines.isOpen(mark, line) && m_lines.missing(mark, line) <= missing)
                lines.insert(line);
        }
        return lines;
    }

    std::set<int> openLinesThrough(int cell) const
    {
        std::set<int> lines = linesThrough(cell, Mark::X, Rules::maxSide);
        lines.merge(linesThrough(cell, Mark::O, Rules::maxSide));
        return lines;
    }

    std::vector<Cell> cellsOf(const std::set<int>& lines) const
    {
        std::set<Cell> cells;
        for (const int line : lines) {
            for (int step = 0; step < rules().winLength(); ++step)
                cells.insert(rules().cellAt(m_lines.lines()[line].first +
                                            step * m_lines.lines()[line].step));
        }
        return {cells.begin(), cells.end()};
    }

    const Board& m_board;
    LinePosition m_lines;
    PatternBoard m_patterns;
    Mark m_own;
};

/// Many moves may keep a draw. This is the one with the best reason.
std::optional<Hint> plainestDraw(const Board& board, Explainer& explainer, Solver& solver,
                                 Budget& budget)
{
    std::vector<Hint> hints;
    for (const Cell cell : board.allowedCells()) {
        budget.check();
        if (budget.isExhausted())
            return std::nullopt;
        hints.push_back(explainer.explain(cell, {Value::Draw}));
    }
    std::ranges::stable_sort(hints, {},
                             [](const Hint& hint) { return std::pair(hint.reason, -hint.count); });
    const auto safe = std::ranges::find_if(hints, [&](const Hint& hint) {
        return !budget.isExhausted() &&
               solver.solve(after(board, hint.move), budget).value == Value::Draw;
    });
    return safe == hints.end() ? std::nullopt : std::optional(*safe);
}

} // namespace

Hint explainByLines(const Board& board, const Assessment& now, std::optional<Cell> forced,
                    Solver& solver, Budget& budget)
{
    Explainer explainer(board);
    Hint hint = explainer.explain(forced.value_or(*now.best), now.verdict);
    if (now.verdict.value == Value::Draw && !forced)
        hint = plainestDraw(board, explainer, solver, budget).value_or(hint);
    hint.facts = factsOf(board, hint.move);
    hint.denied = deniedBy(board, hint.move);
    hint.rows = explainer.rowsOf(hint);
    return hint;
}

} // namespace noughts
