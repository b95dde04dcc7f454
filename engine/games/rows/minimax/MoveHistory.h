#pragma once

#include "engine/games/rows/minimax/Continuations.h"
#include "engine/games/rows/minimax/Tuning.h"

namespace noughts {

/// Which moves have done well elsewhere in one search. To what the network sees of a cell,
/// this adds what the search has found out about it: the history heuristic, with killer moves,
/// countermoves and follow-up moves.
class MoveHistory {
public:
    MoveHistory() = default;
    explicit MoveHistory(const Tuning& tuning) : m_tuning(tuning) {}

    /// A function of a spot: how much less surprising a move there is, in this position. A
    /// forcing move has a bonus too, since it is quick to search.
    auto bonusesFor(const PatternBoard& board) const
    {
        const Side& own = m_sides[static_cast<int>(board.toMove())];
        return [&own, &forcing = board.spots(board.toMove(), Threat::Forces), tuning = &m_tuning,
                killer = m_bestAtPly[board.ply()] - 1, reply = m_continuations.reply(board),
                followUp = m_continuations.followUp(board)](Spot spot) {
            return own.bonuses[spot] + static_cast<float>(spot == killer) * tuning->killerBonus +
                   static_cast<float>(spot == reply) * tuning->replyBonus +
                   static_cast<float>(spot == followUp) * tuning->followUpBonus +
                   static_cast<float>(forcing.contains(spot)) * tuning->forcingBonus;
        };
    }

    /// `best` was the best of the moves tried, in a search this deep.
    void learn(const PatternBoard& board, Spot best, std::span<const Spot> tried, float depth)
    {
        Side& own = m_sides[static_cast<int>(board.toMove())];
        const float rate = m_tuning.meritRate * std::clamp(depth, 1.0F, 20.0F);
        for (const Spot spot : tried) {
            own.merits[spot] += rate * ((spot == best ? 1.0F : -1.0F) - own.merits[spot]);
            for (const int side : {0, 1})
                m_sides[side].bonuses[spot] = m_tuning.ownMerit * m_sides[side].merits[spot] +
                                              m_tuning.otherMerit * m_sides[1 - side].merits[spot];
        }
        m_bestAtPly[board.ply()] = best + 1;
        m_continuations.learn(board, best);
    }

private:
    struct Side {
        /// From -1 to 1.
        std::array<float, spotCount> merits{};
        /// From both sides' merits.
        std::array<float, spotCount> bonuses{};
    };

    Tuning m_tuning;
    std::array<Side, 2> m_sides{};
    Continuations m_continuations;
    /// One more than the spot, so that 0 is noSpot.
    std::array<int, RowRules::longestGame + 1> m_bestAtPly{};
};

} // namespace noughts
