#pragma once

#include "engine/games/rows/RowRules.h"
#include "engine/search/Bits.h"

#include <algorithm>
#include <cstdlib>

namespace noughts {

/// A cell as one number, with rows a fixed stride apart on every board.
using Spot = int;

inline constexpr int spotStride = 32;
inline constexpr int spotCount = spotStride * Rules::maxSide;
inline constexpr Spot noSpot = -1;

/// From one spot to the next, along each of the lineDirections.
inline constexpr std::array<int, 4> spotSteps{1, spotStride, spotStride + 1, 1 - spotStride};

constexpr Spot spotOf(Cell cell)
{
    return cell.row * spotStride + cell.column;
}

constexpr Cell cellOfSpot(Spot spot)
{
    return {spot & (spotStride - 1), spot >> std::countr_zero(unsigned{spotStride})};
}

/// Whether they share a row, a column or a diagonal, at most `reach` steps apart.
inline bool areInLine(Spot first, Spot second, int reach)
{
    const int columns = std::abs(cellOfSpot(first).column - cellOfSpot(second).column);
    const int rows = std::abs(cellOfSpot(first).row - cellOfSpot(second).row);
    return std::max(columns, rows) <= reach && (columns == 0 || rows == 0 || columns == rows);
}

/// A set of spots that is quick to walk when it holds few.
class SpotSet {
public:
    bool isEmpty() const { return m_usedWords == 0; }
    bool contains(Spot spot) const { return (m_words[spot / 64] & only(spot % 64)) != 0; }
    /// The set must not be empty.
    Spot first() const
    {
        return 64 * firstOf(m_usedWords) + firstOf(m_words[firstOf(m_usedWords)]);
    }
    bool hasSeveral() const
    {
        return !isEmpty() &&
               (withoutFirst(m_usedWords) | withoutFirst(m_words[firstOf(m_usedWords)])) != 0;
    }

    void toggle(Spot spot)
    {
        const unsigned word = static_cast<unsigned>(spot) / 64;
        m_words[word] ^= only(spot & 63);
        m_usedWords = (m_usedWords & ~(CellSet{1} << word)) | CellSet{m_words[word] != 0} << word;
    }

    /// `visit` may change the set, if it puts it back.
    template <typename Visit>
    void forEach(Visit visit) const
    {
        forEachCell(m_usedWords, [&](int word) {
            forEachCell(m_words[word], [&](int bit) { visit(64 * word + bit); });
        });
    }

private:
    std::array<CellSet, spotCount / 64> m_words{};
    CellSet m_usedWords = 0;
};

} // namespace noughts
