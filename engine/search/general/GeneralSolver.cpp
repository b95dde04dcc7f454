#include "engine/search/general/GeneralSolver.h"

#include "engine/search/Instinct.h"

namespace noughts {

bool GeneralSolver::isSmall(const Rules& rules)
{
    // A search visits few of the positions, and a graph all of them.
    return rules.referee().positionCount(rules) <= (rules.traits().removesMarks ? 2e5 : 5e7);
}

void GeneralSolver::prepare(const Rules& rules)
{
    if (m_rules == rules)
        return;
    m_rules = rules;
    m_search.emplace(hasRoomForGraph(rules) ? m_memory / 8 : m_memory);
    m_graph.emplace(PositionKeys(rules));
    m_isGraphReady = false;
}

bool GeneralSolver::hasRoomForGraph(const Rules& rules) const
{
    const double positions =
        rules.referee().positionCount(rules) / static_cast<double>(rules.symmetries().size());
    return rules.traits().removesMarks &&
           (isSmall(rules) ||
            positions * static_cast<double>(PositionGraph::bytesPerPosition(rules)) <=
                static_cast<double>(m_memory));
}

Verdict GeneralSolver::solveOpen(const Board& board, Budget& budget)
{
    Verdict verdict = findValue(board, budget);
    // Where every move loses as soon, a person still blocks.
    if (verdict.value == Value::Loss && verdict.plies == 2)
        verdict.move = naturalMove(board);
    return verdict;
}

Verdict GeneralSolver::findValue(const Board& board, Budget& budget)
{
    constexpr std::uint64_t nodesForShortWins = 20'000;
    prepare(board.rules());
    if (!hasRoomForGraph(board.rules()))
        return deepen(board, budget);
    if (!m_isGraphReady && !isSmall(board.rules())) {
        const Verdict quick =
            budget.within(0.3, nodesForShortWins, [&] { return deepen(board, budget); });
        if (quick.value != Value::Unknown)
            return quick;
    }
    return solveByGraph(board, budget);
}

BoundedWin GeneralSolver::winsWithin(const Board& board, Mark attacker, int plies, Budget& budget)
{
    prepare(board.rules());
    if (!m_isGraphReady) {
        BoundedWin found = m_search->find(board, attacker, plies, budget);
        if (plies == 1 && found.move && attacker != board.toMove())
            found.move = naturalMove(board);
        return found;
    }
    const Verdict verdict = solveByGraph(board, budget);
    const bool isMover = attacker == board.toMove();
    const bool isWin =
        verdict.value == (isMover ? Value::Win : Value::Loss) && verdict.plies <= plies;
    return {isWin, isWin == isMover ? verdict.move : std::nullopt};
}

Verdict GeneralSolver::deepen(const Board& board, Budget& budget)
{
    // Deeper than this, the stack would run out long before the search did.
    constexpr int deepest = 2 * Rules::maxCells + 2;
    const int left = WinSearch::pliesLeft(board);
    // Where positions repeat, only the quickest win is sure to get anywhere.
    const bool wantsQuickest = board.rules().traits().removesMarks;
    std::optional<Cell> defence;
    for (int plies = 1; plies <= deepest && !budget.isExhausted();
         plies += wantsQuickest ? 1 : plies) {
        plies = std::min(plies, left);
        const auto exact = wantsQuickest || plies <= 2 ? std::optional(plies) : std::nullopt;
        if (const BoundedWin attack = m_search->find(board, board.toMove(), plies, budget);
            attack.isWin)
            return {Value::Win, attack.move, exact, plies};
        const BoundedWin threat = m_search->find(board, opponent(board.toMove()), plies, budget);
        if (threat.isWin)
            return {Value::Loss, defence ? *defence : naturalMove(board), exact, plies};
        defence = threat.move;
        if (plies == left && !budget.isExhausted())
            return {Value::Draw, defence};
    }
    return {};
}

Verdict GeneralSolver::solveByGraph(const Board& board, Budget& budget)
{
    // A small game takes a moment, once, and is then played perfectly under any limits.
    Budget unlimited({}, {});
    Budget& allowed = isSmall(board.rules()) ? unlimited : budget;
    if (!m_graph->cover(board, allowed))
        return {};
    m_isGraphReady = true;
    const Verdict verdict = allowForRepetitions(board, m_graph->verdictWithMove(board),
                                                budget.isOverdue() ? budget : allowed);
    if (unlimited.nodes() > 0)
        budget.spend(unlimited.nodes());
    return verdict.plies > WinSearch::pliesLeft(board) ? Verdict{Value::Draw, verdict.move}
                                                       : verdict;
}

Verdict GeneralSolver::allowForRepetitions(const Board& board, const Verdict& verdict,
                                           Budget& budget)
{
    constexpr int shortHistory = 200;
    if (verdict.value == Value::Draw)
        return verdict;
    if (budget.isOverdue() && board.ply() > shortHistory)
        return {};
    const PositionKeys keys(board);
    if (keys.drawing().empty())
        return verdict;
    const Mark winner = verdict.value == Value::Win ? board.toMove() : opponent(board.toMove());
    if (const BoundedWin same = m_search->find(board, winner, *verdict.plies, budget); same.isWin)
        return {verdict.value, same.move ? same.move : verdict.move, verdict.plies, verdict.plies};
    const auto isWon = [&](const Board& position) {
        return m_graph->verdictOf(position).value ==
               (position.toMove() == winner ? Value::Win : Value::Loss);
    };
    // A repetition only adds draws, so what was not won without it needs no second look.
    const Rules& rules = board.rules();
    PositionGraph repeated(
        keys, [&](const Board& position) { return !isWon(position); },
        isSmall(rules) ? SIZE_MAX : m_memory / PositionGraph::bytesPerPosition(rules));
    if (!repeated.cover(board, budget))
        return {};
    const Verdict found = repeated.verdictWithMove(board);
    if (found.value != Value::Draw || winner != board.toMove())
        return found;
    // The win is gone. Its first move at least does not lose.
    return {Value::Draw, verdict.move};
}

} // namespace noughts
