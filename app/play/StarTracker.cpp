#include "app/play/StarTracker.h"

#include "app/session/Futures.h"

namespace noughts {

StarTracker::StarTracker(Store& store) : m_store(store)
{
    connect(&store, &Store::outdated, this, &StarTracker::refresh);
}

void StarTracker::follow(const Round& round)
{
    const Mark side = round.players.first;
    const QString person = round.players[side].id();
    const bool isSameLadder = person == m_person && round.contest.game.rules() == m_rules;
    const bool isSameRound = isSameLadder && round.id == m_round;
    const bool earnsStar = stars::isEarnedBy(round, side);
    // The stars stay on show while the store is asked, unless the round is already among them.
    if (!isSameRound)
        m_ofOtherRounds = isSameLadder && !earnsStar ? counts() : std::nullopt;
    m_person = person;
    m_rules = round.contest.game.rules();
    m_round = round.id;
    m_beaten = earnsStar ? round.players[opponent(side)].level : std::nullopt;
    if (!isSameRound)
        refresh();
}

void StarTracker::refresh()
{
    m_asked.cancel();
    // A failing store lacks the latest rounds.
    if (m_ofOtherRounds && m_store.isFailing())
        return;
    m_asked =
        m_store.query([person = m_person, rules = m_rules, round = m_round](const Database& store) {
            return stars::of(store, person, rules, round);
        });
    whenReady(m_asked, this, [this](const Store::Reading<StarCounts>& stored) {
        if (stored.problem.isEmpty() &&
            std::exchange(m_ofOtherRounds, stored.value) != stored.value)
            emit changed();
    });
}

std::optional<StarCounts> StarTracker::counts() const
{
    std::optional<StarCounts> all = m_ofOtherRounds;
    if (all && m_beaten && all->contains(*m_beaten))
        all->at(*m_beaten) = std::min(mostStars, all->at(*m_beaten) + 1);
    return all;
}

} // namespace noughts
