#pragma once

#include "app/session/Lineup.h"
#include "engine/game/Contest.h"
#include "engine/game/Score.h"

#include <QDateTime>
#include <QUuid>

namespace noughts {

/// Two participants on one set of rules, who share a score. Its Score goes by the sides named here.
struct Pairing {
    Rules rules;
    QString x;
    QString o;

    /// What a result adds, where `xId` played X. Every score is a sum of these.
    Score pointsFor(const QString& xId, Result result) const
    {
        return xId == x ? Score::of(result) : Score::of(result).swapped();
    }
    /// The same score, with the two on either side.
    bool matches(const Pairing& other) const
    {
        return rules == other.rules && std::minmax(x, o) == std::minmax(other.x, other.o);
    }
};

/// One game between two participants. It keeps its id through undo and redo, so it counts once.
struct Round {
    enum class Standing {
        /// The same two players began it from the empty board.
        Scored,
        /// It was scored, but the score has been reset since.
        Cleared,
        /// It was over before anyone here had moved, so it is not even listed.
        Imported,
        /// It began from a position, or its players changed.
        Practice,
    };

    Contest contest{};
    /// By the sides that they hold now, which an opening may have swapped.
    Lineup players{};
    QUuid id = QUuid::createUuid();
    QDateTime started = QDateTime::currentDateTimeUtc();
    Standing standing = Standing::Scored;

    /// How many moves were on the board when these players sat down.
    int givenMoves = 0;
    bool hasHints = false;
    /// The id of the reset that cleared it, for undoing that reset.
    QUuid reset{};

    /// A new round that begins at the game's cursor.
    static Round from(Contest contest, Lineup players);

    /// Replaces the contest, and swaps the players if the opening has swapped their sides.
    void follow(const Contest& current);
    /// As they were before any swap in the opening.
    Lineup startingPlayers() const
    {
        return contest.opening.isSwapped() ? players.swapped() : players;
    }
    /// The players for what is played next. A swap in the opening lasts only until the round is
    /// over.
    Lineup playersFromNow() const { return ending().isOver() ? startingPlayers() : players; }
    Ending ending() const { return contest.ending(); }
    Result result() const { return ending().result; }
    /// Without the moves that were taken back.
    Contest played() const;
    bool hasPersonMoved() const;
    /// Whether what the coach says now could help a person in it.
    bool canBeHelped() const { return !ending().isOver() && players.humanCount() > 0; }
    bool hasComputerResigned() const
    {
        return contest.declared.reason == Ending::Reason::Resignation &&
               players[contest.declared.loser()].level;
    }
    bool countsForNobody() const
    {
        return standing == Standing::Practice || standing == Standing::Imported;
    }

    Pairing pairing() const { return {contest.game.rules(), players.x.id(), players.o.id()}; }
    Score pointsIn(const Pairing& score) const;

    bool operator==(const Round&) const = default;
};

/// Wins in a row within one score. A draw ends them too.
struct Streak {
    /// The winner's id.
    QString holder{};
    int length = 0;

    /// With one more round of that score.
    Streak after(const Round& round) const;
    bool operator==(const Streak&) const = default;
};

} // namespace noughts
