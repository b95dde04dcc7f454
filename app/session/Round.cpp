#include "app/session/Round.h"

namespace noughts {

Round Round::from(Contest contest, Lineup players)
{
    contest.truncate();
    players.x.alias.clear();
    players.o.alias.clear();
    Round round{std::move(contest), std::move(players)};
    round.givenMoves = round.contest.game.length();
    if (!round.contest.game.isEmpty())
        round.standing = round.ending().isOver() ? Standing::Imported : Standing::Practice;
    return round;
}

void Round::follow(const Contest& current)
{
    if (current.opening.isSwapped() != contest.opening.isSwapped())
        players = players.swapped();
    contest = current;
}

Contest Round::played() const
{
    Contest line = contest;
    line.truncate();
    return line;
}

bool Round::hasPersonMoved() const
{
    const Lineup seated = startingPlayers();
    for (Contest earlier = contest;
         players.humanCount() > 0 && earlier.game.cursor() > givenMoves;) {
        earlier.undo();
        if (seated[earlier.startingSide(earlier.actor())].isHuman())
            return true;
    }
    return false;
}

Score Round::pointsIn(const Pairing& score) const
{
    if (standing != Standing::Scored || !pairing().matches(score))
        return {};
    return score.pointsFor(players.x.id(), result());
}

Streak Streak::after(const Round& round) const
{
    if (round.standing != Round::Standing::Scored || !round.ending().isOver())
        return *this;
    if (round.result() == Result::Draw)
        return {};
    const QString winner = round.players[winnerOf(round.result())].id();
    return {winner, winner == holder ? length + 1 : 1};
}

} // namespace noughts
