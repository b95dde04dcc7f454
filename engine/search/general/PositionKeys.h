#pragma once

#include "engine/game/Board.h"

namespace noughts {

/// Tells the positions of a search apart, and knows which of them are a draw by repetition.
///
/// A side that wins in the fewest plies never goes through a position twice. So of all the history,
/// only the positions that have come about twice already matter: each is a draw to come to.
class PositionKeys {
public:
    /// For positions with no history.
    explicit PositionKeys(const Rules& rules) : m_symmetries(rules.symmetries()) {}
    /// For the positions that follow this one.
    explicit PositionKeys(const Board& root);

    /// Equal for two positions only if their values are. Images of each other have the same, unless
    /// a repetition sets them apart.
    std::uint64_t of(const Board& board) const;
    /// Whether to come to this position is a draw.
    bool isDrawn(const Board& board) const;
    /// The keys that make a draw, as Board::key has them.
    const std::vector<std::uint64_t>& drawing() const { return m_drawing; }

private:
    std::vector<Symmetry> m_symmetries;
    std::vector<std::uint64_t> m_drawing;
    std::uint64_t m_salt = 0;
};

} // namespace noughts
