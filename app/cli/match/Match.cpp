#include "app/cli/match/Match.h"

#include "app/cli/Stopwatch.h"
#include "engine/records/Sgf.h"

#include <QDate>

#include <thread>

namespace noughts {

Standing Match::playPair(const Game& opening, std::uint64_t seed)
{
    const Score asX = Score::of(play(opening, 0, seed));
    const Score asO = Score::of(play(opening, 1, seed + 2)).swapped();
    const std::scoped_lock lock(m_mutex);
    m_standing.addPair(asX + asO);
    return m_standing;
}

Result Match::play(Game game, int xSide, std::uint64_t seed)
{
    const std::array contestants{entrant(0).enter(game.rules(), seed),
                                 entrant(1).enter(game.rules(), seed + 1)};
    std::optional<Concession> forfeit;
    while (!game.board().isOver() && !forfeit) {
        const int side = (game.length() + xSide) % 2;
        // Some programs drop a command that comes right after their own move.
        if (!entrant(side).level)
            std::this_thread::sleep_for(std::chrono::milliseconds(8));
        std::optional<Cell> move;
        const double seconds =
            secondsFor([&] { move = contestants.at(side)->choose(game.board()); });
        if (!move || game.play(*move))
            forfeit = {.loser = game.board().toMove(), .isForfeit = true};
        recordMove(side, seconds, forfeit.has_value());
    }
    const std::scoped_lock lock(m_mutex);
    m_sgf +=
        writeSgf({game, entrant(xSide).name.toStdString(), entrant(1 - xSide).name.toStdString(),
                  QDate::currentDate().toString(Qt::ISODate).toStdString(), forfeit});
    return forfeit ? winFor(opponent(forfeit->loser)) : game.finalResult();
}

void Match::recordMove(int side, double seconds, bool isForfeit)
{
    const std::scoped_lock lock(m_mutex);
    Timing& timing = m_timings.at(side);
    const auto limit = entrant(side).limits.time;
    ++timing.moves;
    timing.seconds += seconds;
    timing.longestSeconds = std::max(timing.longestSeconds, seconds);
    timing.overTime += static_cast<int>(limit && std::chrono::duration<double>(seconds) > *limit);
    timing.forfeits += static_cast<int>(isForfeit);
}

} // namespace noughts
