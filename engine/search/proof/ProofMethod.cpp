#include "engine/search/proof/ProofMethod.h"

#include "engine/search/Glance.h"

#include <tuple>
#include <utility>

namespace noughts {
namespace {

/// Plays a step out against every defence.
class PlainReplay {
public:
    PlainReplay(Board& board, const ProofGraph& graph) : m_board(board), m_graph(graph) {}

    bool winsAfter(Cell defence, int answer)
    {
        std::ignore = m_board.play(defence);
        const bool wins = m_board.isOver()
                              ? isWon()
                              : answer != ProofGraph::noStep && winsBy(m_graph.steps[answer]);
        m_board.takeBack();
        return wins;
    }

private:
    bool isWon() const { return m_board.outcome().result == winFor(m_graph.winner); }

    bool winsBy(const ProofGraph::Step& step)
    {
        if (m_board.play(step.move))
            return false;
        const auto isAnswered = [&](Cell cell) {
            const auto own = std::ranges::find(step.defences, cell, &ProofGraph::Defence::move);
            const ProofGraph::Defence* defence = own == step.defences.end() ? step.pass() : &*own;
            return winsAfter(cell, defence ? defence->answer : ProofGraph::noStep);
        };
        const bool wins =
            m_board.isOver() ? isWon() : std::ranges::all_of(m_board.legalCells(), isAnswered);
        m_board.takeBack();
        return wins;
    }

    Board& m_board;
    const ProofGraph& m_graph;
};

/// A search for a win in which each move threatens to win at once.
class ThreatsOnly {
public:
    ThreatsOnly(Board board, Budget& budget)
        : m_board(std::move(board)), m_winner(m_board.toMove()), m_budget(budget)
    {
    }

    std::optional<Cell> quickestWin()
    {
        // Where marks vanish, threats can go on for ever.
        const int mostThreats = m_board.rules().cellCount();
        for (int threats = 0; threats <= mostThreats && std::exchange(m_wasCutShort, false);
             ++threats) {
            if (const auto move = attack(threats))
                return move;
        }
        return std::nullopt;
    }

private:
    std::optional<Cell> attack(int threats)
    {
        if (const std::vector<Cell> wins = Glance::at(m_board)->wins(); !wins.empty())
            return wins.front();
        for (const Cell move : m_board.allowedCells()) {
            if (!m_budget.spend())
                break;
            std::ignore = m_board.play(move);
            const bool threatens = !m_board.isOver() && isThreatened();
            m_wasCutShort = m_wasCutShort || (threatens && threats == 0);
            const bool wins = threatens && threats > 0 && beatsEveryDefence(threats - 1);
            m_board.takeBack();
            if (wins)
                return move;
        }
        return std::nullopt;
    }

    bool isThreatened()
    {
        m_board.explore(passMove);
        const bool canWin = !Glance::at(m_board)->wins().empty();
        m_board.takeBack();
        return canWin;
    }

    bool beatsEveryDefence(int threats)
    {
        return std::ranges::all_of(m_board.legalCells(), [&](Cell defence) {
            std::ignore = m_board.play(defence);
            const bool wins = m_board.isOver() ? m_board.outcome().result == winFor(m_winner)
                                               : attack(threats).has_value();
            m_board.takeBack();
            return wins;
        });
    }

    Board m_board;
    Mark m_winner;
    Budget& m_budget;
    bool m_wasCutShort = true;
};

} // namespace

std::optional<Cell> ProofMethod::winningMove(const Board& board, Budget& budget)
{
    const std::vector<Cell> wins = Glance::at(board)->wins();
    return wins.empty() ? solvedMove(board, budget) : wins.front();
}

std::optional<Cell> ProofMethod::quickWin(const Board& board, Budget& budget)
{
    if (const std::vector<Cell> wins = Glance::at(board)->wins(); !wins.empty())
        return wins.front();
    // A longer answer could repeat a position in one line that shares it, and not in another.
    if (board.rules().traits().removesMarks)
        return std::nullopt;
    constexpr int mostPlies = 5;
    for (int plies = 2; plies <= mostPlies; ++plies) {
        const BoundedWin found = m_solver.winsWithin(board, board.toMove(), plies, budget);
        if (found.isWin)
            return found.move;
    }
    return std::nullopt;
}

std::optional<Cell> ProofMethod::winByFours(const Board& board, Budget& budget)
{
    return ThreatsOnly(board, budget).quickestWin();
}

std::vector<Cell> ProofMethod::defencesAgainst(Board& board, const ProofGraph& graph, int answer,
                                               Budget& budget)
{
    std::vector<Cell> cells = board.legalCells();
    budget.spend(cells.size());
    PlainReplay replay(board, graph);
    std::erase_if(cells, [&](Cell cell) { return replay.winsAfter(cell, answer); });
    return cells;
}

std::optional<Cell> ProofMethod::solvedMove(const Board& board, Budget& budget)
{
    const Verdict verdict = m_solver.solve(board, budget);
    if (verdict.value != Value::Win)
        return std::nullopt;
    // A quicker win has a smaller tree.
    constexpr std::uint64_t nodesToMeasure = 20'000;
    const Verdict quickest =
        budget.within(1, nodesToMeasure, [&] { return m_solver.measure(board, verdict, budget); });
    return quickest.plies ? quickest.move : verdict.move;
}

} // namespace noughts
