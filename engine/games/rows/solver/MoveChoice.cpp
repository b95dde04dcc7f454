#include "engine/games/rows/solver/MoveChoice.h"

#include "engine/search/RoughMath.h"

#include <algorithm>
#include <cmath>

namespace noughts {

namespace {

/// 2^-size.
float halvedBy(int size)
{
    constexpr auto bitsOfOne = std::bit_cast<std::int32_t>(1.0F);
    return std::bit_cast<float>(bitsOfOne - (size << 23));
}

} // namespace

MoveChoice::MoveChoice(const OpenLines& attack, const OpenLines& defence, bool attackerMoves)
    : m_style(attackerMoves ? attackingStyle : defendingStyle),
      m_own(attackerMoves ? attack : defence)
{
    m_companions.fill(~CellSet{0});
    addLines(attack, m_style.attackLines, effortPerAttackLine);
    addLines(defence, m_style.defenceLines, effortPerDefenceLine);
    // Within these, no sum of efforts leaves the range of a float.
    m_usual = {std::clamp(m_usual.toWin, -30.0F, 30.0F), std::clamp(m_usual.toFail, -30.0F, 45.0F)};
}

void MoveChoice::addLines(const OpenLines& lines, const ByLength<float>& promises,
                          const ByLength<Effort>& efforts)
{
    Effort usual = m_usual;
    CellSet live = m_live;
    for (const OpenLine line : lines) {
        const int length = std::min(line.size, 4);
        const float scale = halvedBy(line.size - length);
        const float promise = scale * promises[length - 2];
        usual = {usual.toWin + scale * efforts[length - 2].toWin,
                 usual.toFail + scale * efforts[length - 2].toFail};
        live |= line.cells;
        forEachCell(line.cells, [&](int cell) {
            m_companions[cell] &= line.cells;
            m_promise[cell] += promise;
        });
    }
    m_usual = usual;
    m_live = live;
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
    // Any companion with a lower number is better. Only those with a higher one need a closer look.
    CellSet doubtful = 0;
    CellSet dominated = 0;
    forEachCell(m_live, [&](int cell) {
        dominated |= CellSet{(m_companions[cell] & (only(cell) - 1)) != 0} << cell;
        doubtful |= CellSet{m_companions[cell] != only(cell)} << cell;
    });
    forEachCell(doubtful & ~dominated,
                [&](int cell) { dominated |= CellSet{betterThan(cell) != 0} << cell; });
    return m_live & ~dominated;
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

std::optional<MoveChoice::Exchange> MoveChoice::freeThreat() const
{
    // A cell on a line of two can have no companion but the other.
    for (CellSet blocks = forcingCells(m_own); blocks != 0; blocks = withoutFirst(blocks)) {
        const int block = firstOf(blocks);
        if (const CellSet companion = m_companions[block] ^ only(block))
            return Exchange{firstOf(companion), block};
    }
    return std::nullopt;
}

void MoveChoice::guessEfforts(CellSet moves, const ProofHistory& history, int ply)
{
    constexpr float widest = 10;
    const std::array merits = meritsOf(moves);
    float highest = -widest;
    forEachCell(moves, [&](int move) { highest = std::max(highest, merits[move]); });
    const ProofStyle style = m_style;
    const auto guess = [&](const ProofStyle::Guess& by, float doubt) {
        return by.base + by.perMerit * std::min(highest, widest) + by.perDoubt * doubt;
    };
    const Effort usual = m_usual;
    forEachCell(moves, [&](int move) {
        const float doubt = std::min(highest - merits[move], widest);
        const float bonus =
            style.forSuccess * history.successOf(move) +
            style.forLastToWork * static_cast<float>(history.lastToWork(ply) == only(move));
        m_efforts[move].*style.toGoal =
            roughExp2(usual.*style.toGoal + guess(style.goal, doubt) - bonus);
        m_efforts[move].*style.toSetback =
            roughExp2(usual.*style.toSetback + guess(style.setback, doubt));
    });
}

std::array<float, cellSetCapacity> MoveChoice::meritsOf(CellSet moves) const
{
    constexpr float leastPromise = 0.02F;
    const auto meritOf = [this](int cell) { return roughLog2(m_promise[cell] + leastPromise); };
    std::array<float, cellSetCapacity> merits{};
    forEachCell(moves, [&](int move) { merits[move] = meritOf(move); });
    for (const OpenLine& line : m_own) {
        if (line.size != 2)
            continue;
        const int first = firstOf(line.cells);
        const int second = firstOf(withoutFirst(line.cells));
        const float lead = m_style.exchange * (meritOf(first) - meritOf(second));
        merits[first] += lead;
        merits[second] -= lead;
    }
    return merits;
}

MoveChoice::Pick MoveChoice::pick(CellSet moves, Effort bound) const
{
    const auto toGoal = m_style.toGoal;
    const auto toSetback = m_style.toSetback;
    // Positive floats are in the order of their bits. With the move in the lowest few, the least
    // two are found without a branch.
    constexpr std::uint32_t moveBits = cellSetCapacity - 1;
    auto least = std::bit_cast<std::uint32_t>(HUGE_VALF);
    std::uint32_t runnerUp = least;
    float setback = 0;
    forEachCell(moves, [&](int move) {
        const std::uint32_t rank =
            (std::bit_cast<std::uint32_t>(m_efforts[move].*toGoal) & ~moveBits) | move;
        runnerUp = std::min(runnerUp, std::max(rank, least));
        least = std::min(least, rank);
        setback += m_efforts[move].*toSetback;
    });
    Pick best{static_cast<int>(least & moveBits)};
    const Effort own = m_efforts[best.move];
    best.effort.*toGoal = own.*toGoal;
    best.effort.*toSetback = setback;
    // The 1% outweighs rounding.
    best.bound.*toGoal = std::min(bound.*toGoal, m_style.patience * std::bit_cast<float>(runnerUp));
    best.bound.*toSetback = 1.01F * (bound.*toSetback - setback + own.*toSetback);
    return best;
}

} // namespace noughts
