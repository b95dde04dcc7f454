#pragma once

#include "engine/games/ultimate/UltimateKernels.h"
#include "engine/search/Minimax.h"

namespace noughts::ultimate {

/// A position with the network's sums for it, from which the next ones are quick to judge. The
/// network must outlive it.
class Accumulator {
public:
    Accumulator(const Network& network, const Position& position)
        : m_sums{}, m_network(&network), m_position(position)
    {
        for (const int viewer : {0, 1}) {
            for (int board = 0; board < placeCount; ++board)
                replaceRow(m_sums[viewer], nothing, rowOf(position, board, viewer), m_sums[viewer]);
        }
    }

    /// `next` is the position after the move.
    Accumulator(const Accumulator& before, Move move, const Position& next)
        : m_network(before.m_network), m_position(next)
    {
        for (const int viewer : {0, 1})
            replaceRow(before.m_sums[viewer], rowOf(before.m_position, move.board, viewer),
                       rowOf(next, move.board, viewer), m_sums[viewer]);
    }

    const Position& position() const { return m_position; }

    /// For the side to move, as Opinion::score. The game must not be over.
    int score() const { return scoreWith(m_position, nothing, nothing); }
    /// The same of `next`, the position after the move.
    int scoreOfNext(Move move, const Position& next) const
    {
        return scoreWith(next, rowOf(m_position, move.board, next.mover()),
                         rowOf(next, move.board, next.mover()));
    }

private:
    static constexpr Network::Row nothing{};

    const Network::Row& rowOf(const Position& position, int board, int viewer) const
    {
        return m_network->rowsOf(position.pattern(board, viewer))[board];
    }

    int scoreWith(const Position& position, const Network::Row& less,
                  const Network::Row& more) const
    {
        constexpr int outputPerPoint =
            Network::hiddenUnit * Network::outputUnit / Opinion::scoreUnit;
        const int due = position.due();
        const Network::Row& dueRow =
            due == Position::anyBoard
                ? nothing
                : m_network->rowsOf(position.pattern(due, position.mover())).back();
        const int output = outputOf({&m_sums[position.mover()], &less, &more, &dueRow,
                                     &m_network->dueBias(due, position.countsBoards())},
                                    m_network->head(position.countsBoards()));
        return std::clamp(output / outputPerPoint, -Opinion::highestScore, Opinion::highestScore);
    }

    /// As X and as O see the nine boards.
    std::array<Network::Row, 2> m_sums;
    const Network* m_network;
    Position m_position;
};

} // namespace noughts::ultimate
