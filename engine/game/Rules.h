#pragma once

#include "engine/game/Referee.h"

namespace noughts {

enum class RulesFault {
    Side,
    WinLength,
    /// The game has limits of its own, or no exact form.
    Game,
};

/// A game, a board size and a win length. Always within the limits.
class Rules {
public:
    static constexpr int minSide = 3;
    static constexpr int maxSide = 26;
    static constexpr int maxCells = maxSide * maxSide;
    static constexpr int minWinLength = 3;
    /// A game that has lasted this long is a draw. Only one that removes marks can.
    static constexpr int maxPlies = 10'000;

    static std::optional<RulesFault> check(int width, int height, int winLength,
                                           Overline overline = Overline::Wins,
                                           const Referee& referee = plainReferee());
    /// The win length meant where only a size is given.
    static int usualWinLength(int width, int height, const Referee& referee = plainReferee());
    /// A game on its usual board.
    static Rules usual(const Referee& referee);
    static Rules gomoku() { return usual(plainReferee()); }

    Rules() = default;
    /// Throws std::invalid_argument where check() finds a fault.
    Rules(int width, int height, int winLength, Overline overline = Overline::Wins,
          const Referee& referee = plainReferee());

    int width() const { return m_width; }
    int height() const { return m_height; }
    int winLength() const { return m_winLength; }
    Overline overline() const { return m_overline; }
    bool isExact() const { return m_overline == Overline::DoesNotWin; }
    const Referee& referee() const { return *m_referee; }
    bool isOf(const Referee& game) const { return m_referee == &game; }
    const Referee::Traits& traits() const { return m_referee->traits(); }
    bool allowsPassing() const { return traits().pliesBeforePass.has_value(); }

    int cellCount() const { return m_width * m_height; }
    bool isSquare() const { return m_width == m_height; }
    bool contains(Cell cell) const
    {
        return cell.column >= 0 && cell.column < m_width && cell.row >= 0 && cell.row < m_height;
    }
    int indexOf(Cell cell) const { return cell.row * m_width + cell.column; }
    Cell cellAt(int index) const { return {index % m_width, index / m_width}; }

    std::vector<Symmetry> symmetries() const { return m_referee->symmetries(*this); }
    /// Where a symmetry takes a cell of this board.
    Cell imageOf(Cell cell, Symmetry symmetry) const
    {
        return symmetry.imageOf(cell, {m_width - 1, m_height - 1});
    }
    /// The same game on the board that a symmetry makes of this one.
    Rules turnedBy(Symmetry symmetry) const;

    bool operator==(const Rules&) const = default;

private:
    int m_width = 3;
    int m_height = 3;
    int m_winLength = 3;
    Overline m_overline = Overline::Wins;
    const Referee* m_referee = &plainReferee();
};

} // namespace noughts
