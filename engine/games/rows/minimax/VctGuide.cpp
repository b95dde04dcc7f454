#include "engine/games/rows/minimax/VctGuide.h"

#include <algorithm>

// The numbers were tuned on the nodes needed for wins that alpha-beta had missed: docs/training.md.

namespace noughts {
namespace {

using ByShape = std::array<float, static_cast<std::size_t>(Shape::Five) + 1>;

/// For a cramped two, a free two, a three, an open three, and a four or better.
constexpr ByShape byShape(float cramped, float two, float three, float openThree, float four)
{
    return {0,   0,   0,     0,         0,         0,    cramped, cramped,
            two, two, three, openThree, openThree, four, four,    four};
}

constexpr ByShape madeByAttack = byShape(0.4F, 0.87F, 1.15F, 3.95F, 3.6F);
constexpr ByShape madeByDefence = byShape(0.12F, 0.12F, 0.5F, 1, -1.1F);
constexpr ByShape spoiledByDefence = byShape(0.16F, 0.16F, 0.32F, 0.32F, 0);

float sumOf(const ByShape& weights, const PatternBoard& board, Mark mark, Spot spot)
{
    float sum = 0;
    for (int direction = 0; direction < 4; ++direction)
        sum += weights[static_cast<int>(board.shapeAt(mark, spot, direction))];
    return sum;
}

} // namespace

float VctGuide::ofAttack(Spot move) const
{
    const auto follows = [&](int age) {
        const Spot earlier = m_board.recentMove(age);
        return static_cast<float>(earlier != noSpot &&
                                  areInLine(move, earlier, m_board.rules().winLength() - 1));
    };
    const float promise = sumOf(madeByAttack, m_board, m_board.toMove(), move) + 1.1F * follows(2) +
                          0.4F * (follows(4) + follows(6)) +
                          3.75F * static_cast<float>(m_wins.reply(m_board) == move) +
                          1.1F * static_cast<float>(m_wins.followUp(m_board) == move);
    return std::max(6.6F - promise, 0.1F);
}

float VctGuide::ofCounterplay() const
{
    constexpr float most = 20;
    float work = 0;
    m_board.spots(opponent(m_board.toMove()), Threat::Forces).forEach([&](Spot) { work += 0.29F; });
    return std::min(work, most);
}

float VctGuide::ofDefence(Spot move) const
{
    const Mark defender = m_board.toMove();
    return -2.7F + sumOf(madeByDefence, m_board, defender, move) +
           sumOf(spoiledByDefence, m_board, opponent(defender), move) +
           0.8F * static_cast<float>(m_escapes[static_cast<int>(defender)][move]);
}

void VctGuide::noteWin(Spot move)
{
    m_wins.learn(m_board, move);
}

void VctGuide::noteEscape(Spot move)
{
    m_escapes[static_cast<int>(m_board.toMove())][move] = true;
}

} // namespace noughts
