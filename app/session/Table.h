#pragma once

#include "app/session/HumanPlayer.h"
#include "app/session/RunningClock.h"

namespace noughts {

/// One game, two seats and a clock. It gives each player its turn and referees the answer. It knows
/// no store, window or socket.
class Table final : public QObject {
    Q_OBJECT

public:
    /// X's player, then O's.
    using Seats = std::array<std::unique_ptr<Player>, 2>;

    enum class State {
        HumanToMove,
        Thinking,
        RemoteToMove,
        /// Nobody has the turn: the table is suspended or paused, or a computer has had its move
        /// taken back.
        Held,
        Over,
    };

    enum class Timing {
        /// A new round may stand for days, so the clock starts with a person's first step, or
        /// with any between computers.
        FromFirstStep,
        AtOnce,
        /// The clock runs at once, but someone else says when it has run out.
        ShownOnly,
    };

    explicit Table(Timing timing = Timing::FromFirstStep,
                   Clock now = std::chrono::steady_clock::now);

    /// Its clock is as it stood at the last change.
    const Contest& contest() const { return m_contest; }
    const Game& game() const { return m_contest.game; }
    const Board& board() const { return m_contest.board(); }
    Ending ending() const { return m_contest.ending(); }
    const RunningClock& clock() const { return m_clock; }
    State state() const;
    /// Null unless a person is to act.
    HumanPlayer* humanOnTurn() const;

    /// Seats the players at a game, by the sides that they hold now, with no pause.
    void begin(Contest contest, Seats seats);
    /// Replaces the contest with one that a network host has refereed.
    void follow(Contest contest);

    /// Against a computer, these go from one of the person's turns to another. An ending that was
    /// declared is a step of its own: undoing it makes a computer play to the end, and gives a
    /// player who has lost on time a little more.
    bool canUndo() const { return m_contest.canTakeBack(lonePerson()); }
    void undo();
    void redo();

    // These end an open game.
    void callDraw() { receive(m_contest.actor(), {Action::Kind::CallDraw}); }
    void resign(Mark side) { receive(side, {Action::Kind::Resign}); }

    /// The actor offers a draw. The offer stands until it is answered or the game goes on.
    void offerDraw();
    void answerDraw(bool agrees);
    enum class DrawOffer { None, Standing, Declined };
    DrawOffer drawOffer() const { return m_drawOffer; }

    void moveNow();
    /// Holds the computers until playOn(). With a clock, it holds that and the people too.
    void pause();
    bool isPaused() const { return m_isPaused; }
    /// Why a player could not go on, which pauses the game. Usually empty.
    const QString& problem() const { return m_problem; }
    /// Ends a pause. If a computer was held by an undo, the moves taken back are forgotten.
    void playOn();
    /// Nobody moves meanwhile and the clock stands. A pause outlasts it.
    void setSuspended(bool isSuspended);
    /// The clock stands while the players may still act, as for a guest whose host is away.
    void setClockHeld(bool isHeld);
    /// Restarts the pondering of a computer that waits for a person, as after a change of settings.
    void renewWait();

signals:
    /// The action has been carried out. `side` is the one that its player held before it. `changed`
    /// follows.
    void acted(noughts::Mark side, noughts::Action action);
    /// A person may choose again. Anyone else forfeits, or loses by their foul.
    void stepRefused(noughts::Step step, noughts::Refusal refusal);
    void playerFailed(const QString& problem);
    /// Anything above that can be read may have changed.
    void changed();
    /// The clock has started or stopped within a turn, and nothing else has changed.
    void clockSwitched();

private:
    Player& playerOf(Mark side) const;
    Player& actor() const { return playerOf(m_contest.actor()); }
    bool isSeated() const { return m_seats[0] != nullptr; }
    /// The starting side of the only person at the table. Mark::None where there are two, or none.
    Mark lonePerson() const;
    void receive(Mark side, Action action);
    /// Writes the time that has passed into the contest.
    void stopClock();
    /// Runs the contest's clock for the actor, if they are being timed.
    void runClock();
    void proceed();

    Timing m_timing;
    Contest m_contest;
    RunningClock m_clock;
    /// By the sides with which they began the opening.
    Seats m_seats;
    DrawOffer m_drawOffer = DrawOffer::None;
    bool m_playsToTheEnd = false;
    QString m_problem;
    bool m_isPaused = false;
    bool m_isSuspended = false;
    bool m_isClockHeld = false;
};

} // namespace noughts
