#include "engine/search/general/PositionKeys.h"

#include "engine/game/Hash.h"

#include <algorithm>

namespace noughts {

PositionKeys::PositionKeys(const Board& root) : PositionKeys(root.rules())
{
    std::vector<std::uint64_t> past(root.pastKeys().begin(), root.pastKeys().end());
    std::ranges::sort(past);
    for (std::size_t index = 1; index < past.size(); ++index) {
        if (past[index] == past[index - 1]) {
            m_drawing.push_back(past[index]);
            m_salt = scrambled(m_salt + past[index]);
        }
    }
    if (!m_drawing.empty())
        m_symmetries.resize(1);
}

std::uint64_t PositionKeys::of(const Board& board) const
{
    // After a pass, another draws.
    return board.canonicalKey(m_symmetries) + m_salt + static_cast<int>(board.mayDrawByPassing());
}

bool PositionKeys::isDrawn(const Board& board) const
{
    return !m_drawing.empty() && std::ranges::binary_search(m_drawing, board.pastKeys().back());
}

} // namespace noughts
