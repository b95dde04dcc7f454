#include "engine/game/Rules.h"

#include <algorithm>
#include <stdexcept>

namespace noughts {

std::optional<RulesFault> Rules::check(int width, int height, int winLength, Overline overline,
                                       const Referee& referee)
{
    if (std::min(width, height) < minSide || std::max(width, height) > maxSide)
        return RulesFault::Side;
    if (winLength < minWinLength || winLength > std::max(width, height))
        return RulesFault::WinLength;
    if (!referee.fits(width, height, winLength) ||
        (overline == Overline::DoesNotWin && !referee.traits().hasExactForm))
        return RulesFault::Game;
    return std::nullopt;
}

int Rules::usualWinLength(int width, int height, const Referee& referee)
{
    return std::min({width, height, referee.traits().longestUnstatedWin});
}

Rules Rules::usual(const Referee& referee)
{
    const Referee::Traits& game = referee.traits();
    return {game.usualWidth, game.usualHeight, game.usualWinLength, Overline::Wins, referee};
}

Rules::Rules(int width, int height, int winLength, Overline overline, const Referee& referee)
    : m_width(width),
      m_height(height),
      m_winLength(winLength),
      m_overline(overline),
      m_referee(&referee)
{
    if (check(width, height, winLength, overline, referee))
        throw std::invalid_argument("rules outside the limits");
}

Rules Rules::turnedBy(Symmetry symmetry) const
{
    return symmetry.transposes ? Rules(m_height, m_width, m_winLength, m_overline, *m_referee)
                               : *this;
}

} // namespace noughts
