#include "app/cli/match/Match.h"

#include "app/cli/Terminal.h"
#include "app/session/EnginePlayer.h"
#include "app/wording/UserError.h"
#include "engine/records/Sgf.h"
#include "engine/search/Glance.h"
#include "engine/search/Minimax.h"

#include <QDate>
#include <QEventLoop>

namespace noughts {

MatchStatistics Match::playPair(const Contest& opening, std::uint64_t seed)
{
    const Score asX = play(opening, 0, seed);
    const Score asO = play(opening, 1, seed + 2).swapped();
    const std::scoped_lock lock(m_mutex);
    m_statistics.addPair(asX + asO);
    return m_statistics;
}

Score Match::play(const Contest& opening, int xSide, std::uint64_t seed)
{
    using Time = std::chrono::steady_clock;
    QEventLoop loop; // First, since it gives a thread of the standard library its timers.
    // A factory each, so that two entrants of one level share no search tables.
    std::array<PlayerFactory, 2> factories{PlayerFactory(seed), PlayerFactory(seed + 1)};
    const std::array sides{xSide, 1 - xSide};
    Table::Seats seats;
    std::array<const EnginePlayer*, 2> engines{};
    for (const int seat : {0, 1}) {
        const int side = sides.at(seat);
        seats.at(seat) = entrant(side).enter(opening.terms(), factories.at(side));
        engines.at(seat) = qobject_cast<EnginePlayer*>(seats.at(seat).get());
    }

    Table table(Table::Timing::AtOnce);
    const Contest& contest = table.contest();
    QObject::connect(&table, &Table::playerFailed, &loop, [&](const QString& problem) {
        if (table.ending().isOver())
            terminal::warn(problem);
        else
            loop.quit();
    });
    int seatOnTurn = static_cast<int>(opening.actor());
    std::vector<TimedMove> timed;
    Board before = opening.board();
    Time::time_point turnBegan = Time::now();
    QObject::connect(&table, &Table::acted, &loop, [&] {
        const EnginePlayer* engine = engines.at(seatOnTurn);
        const std::chrono::duration<double> taken =
            Time::now() - (engine ? engine->askedAt() : turnBegan);
        recordMove(sides.at(seatOnTurn), taken.count(), table.ending().reason);
        if (entrant(sides.at(seatOnTurn)).goesByTime() && before.ply() < contest.board().ply())
            timed.push_back({sides.at(seatOnTurn), before, taken.count()});
        before = contest.board();
        seatOnTurn = static_cast<int>(contest.startingSide(contest.actor()));
        if (table.ending().isOver())
            loop.quit();
        turnBegan = Time::now();
    });
    table.begin(opening, std::move(seats));
    if (!table.ending().isOver())
        loop.exec();
    if (!table.problem().isEmpty())
        throw UserError(table.problem());
    recordUndecided(timed);

    const std::scoped_lock lock(m_mutex);
    const auto nameOf = [&](Mark side) {
        return entrant(sides.at(static_cast<int>(contest.startingSide(side)))).name.toStdString();
    };
    m_sgf += writeSgf({.game = contest.game,
                       .xName = nameOf(Mark::X),
                       .oName = nameOf(Mark::O),
                       .date = QDate::currentDate().toString(Qt::ISODate).toStdString(),
                       .declared = contest.declared,
                       .opening = contest.opening,
                       .clock = contest.clock.control});
    const Score score = Score::of(contest.ending().result);
    return contest.opening.isSwapped() ? score.swapped() : score;
}

void Match::recordUndecided(const std::vector<TimedMove>& moves)
{
    // Odds of about seven to one.
    constexpr int clearLead = 2 * Opinion::scoreUnit;
    // The small network never changes, so the figures of two releases can be compared.
    Minimax minimax(Strength::Light);
    Rng random(1);
    for (const auto& [side, board, seconds] : moves) {
        Budget budget({.nodes = 1000}, {});
        if (std::abs(minimax.think(board, budget, random).score) >= clearLead ||
            !Glance::at(board)->forcedCells().empty())
            continue;
        const std::scoped_lock lock(m_mutex);
        ++m_timings.at(side).undecidedMoves;
        m_timings.at(side).undecidedSeconds += seconds;
    }
}

void Match::recordMove(int side, double seconds, Ending::Reason reason)
{
    const std::scoped_lock lock(m_mutex);
    Timing& timing = m_timings.at(side);
    const auto limit = entrant(side).limits.time;
    ++timing.moves;
    timing.seconds += seconds;
    timing.longestSeconds = std::max(timing.longestSeconds, seconds);
    timing.overTime += static_cast<int>(limit && std::chrono::duration<double>(seconds) > *limit);
    timing.forfeits +=
        static_cast<int>(reason == Ending::Reason::Forfeit || reason == Ending::Reason::Foul);
    timing.lostOnTime += static_cast<int>(reason == Ending::Reason::Timeout);
}

} // namespace noughts
