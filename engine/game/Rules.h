#pragma once

#include "engine/game/Cell.h"

#include <optional>

namespace noughts {

enum class Overline { Wins, DoesNotWin };

enum class RulesFault { Side, WinLength };

/// A board size and what wins on it. Always within the limits.
class Rules {
public:
    static constexpr int minSide = 3;
    static constexpr int maxSide = 26;
    static constexpr int maxCells = maxSide * maxSide;
    static constexpr int minWinLength = 3;

    static std::optional<RulesFault> check(int width, int height, int winLength);
    /// The win length meant where only a size is given.
    static int usualWinLength(int width, int height);
    static Rules gomoku() { return {15, 15, 5}; }

    Rules() = default;
    /// Throws std::invalid_argument where check() finds a fault.
    Rules(int width, int height, int winLength, Overline overline = Overline::Wins);

    int width() const { return m_width; }
    int height() const { return m_height; }
    int winLength() const { return m_winLength; }
    bool isExact() const { return m_overline == Overline::DoesNotWin; }
    int cellCount() const { return m_width * m_height; }

    /// The one rule: whether an unbroken run of this many marks wins.
    bool wins(int runLength) const
    {
        return isExact() ? runLength == m_winLength : runLength >= m_winLength;
    }

    bool contains(Cell cell) const
    {
        return cell.column >= 0 && cell.column < m_width && cell.row >= 0 && cell.row < m_height;
    }
    int indexOf(Cell cell) const { return cell.row * m_width + cell.column; }
    Cell cellAt(int index) const { return {index % m_width, index / m_width}; }

    bool operator==(const Rules&) const = default;

private:
    int m_width = 3;
    int m_height = 3;
    int m_winLength = 3;
    Overline m_overline = Overline::Wins;
};

} // namespace noughts
