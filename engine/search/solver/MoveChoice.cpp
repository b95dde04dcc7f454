#include "engine/search/solver/MoveChoice.h"

#include <algorithm>
#include <cmath>

// The numbers here change only the speed. They were tuned on the node counts of 7x4:4 to 9x4:4.

namespace noughts {

MoveChoice::MoveChoice(const OpenLines& attack, const OpenLines& defence, bool attackerMoves)
    : m_toGoal(attackerMoves ? &Effort::toWin : &Effort::toFail),
      m_toSetback(attackerMoves ? &Effort::toFail : &Effort::toWin)
{
    m_companions.fill(~CellSet{0});
    addLines(attack, 2, attackerMoves);
    addLines(defence, 1, !attackerMoves);
    for (const OpenLine& line : attack)
        m_potential += 1 / static_cast<float>(1 << line.size);
}

void MoveChoice::addLines(const OpenLines& lines, int scale, bool areOwn)
{
    constexpr int forcingWeight = 800;
    for (const OpenLine& line : lines) {
        const int weight = scale * (areOwn && line.size == 2 ? forcingWeight : 1024 >> line.size);
        m_live |= line.cells;
        forEachCell(line.cells, [&](int cell) {
            m_companions[cell] &= line.cells;
            m_promise[cell] += weight;
        });
    }
}

/// Of cells on just the same lines, the first counts as the better.
CellSet MoveChoice::betterThan(int cell) const
{
    CellSet better = 0;
    forEachCell(m_companions[cell] & ~only(cell), [&](int other) {
        if (other < cell || (m_companions[other] & only(cell)) == 0)
            better |= only(other);
    });
    return better;
}

CellSet MoveChoice::undominated() const
{
    CellSet cells = 0;
    forEachCell(m_live, [&](int cell) { cells |= betterThan(cell) == 0 ? only(cell) : 0; });
    return cells;
}

CellSet MoveChoice::dominatorsOf(CellSet cells) const
{
    CellSet dominators = 0;
    forEachCell(cells & m_live, [&](int cell) {
        while (const CellSet better = betterThan(cell))
            cell = firstOf(better);
        dominators |= only(cell);
    });
    return dominators;
}

void MoveChoice::guessEfforts(CellSet moves)
{
    // The more the attacker's lines add up to, the nearer a win and the longer a refutation.
    const float growth = std::exp2(std::min(m_potential, 16.0F));
    const Effort usual{1 / growth, growth * growth * growth};
    int highest = 0;
    forEachCell(moves, [&](int move) { highest = std::max(highest, m_promise[move]); });
    forEachCell(moves, [&](int move) {
        const float doubt =
            static_cast<float>(highest + 1) / static_cast<float>(m_promise[move] + 1);
        m_efforts[move] = usual;
        m_efforts[move].*m_toGoal *= 4 * doubt * doubt;
    });
}

MoveChoice::Pick MoveChoice::pick(CellSet moves, Effort bound) const
{
    Pick best;
    best.effort.*m_toGoal = HUGE_VALF;
    float runnerUp = HUGE_VALF;
    forEachCell(moves, [&](int move) {
        const float toGoal = m_efforts[move].*m_toGoal;
        best.effort.*m_toSetback += m_efforts[move].*m_toSetback;
        runnerUp = std::min(runnerUp, std::max(toGoal, best.effort.*m_toGoal));
        if (toGoal < best.effort.*m_toGoal) {
            best.effort.*m_toGoal = toGoal;
            best.move = move;
        }
    });
    // Going well past the runner-up saves switching to and fro. The 1% outweighs rounding.
    best.bound.*m_toGoal = std::min(bound.*m_toGoal, 2 * runnerUp);
    best.bound.*m_toSetback =
        1.01F * (bound.*m_toSetback - best.effort.*m_toSetback + m_efforts[best.move].*m_toSetback);
    return best;
}

} // namespace noughts
