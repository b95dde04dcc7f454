#pragma once

#include "engine/game/Contest.h"

#include <QObject>

namespace noughts {

class RunningClock;

/// What a player does with a turn.
struct Action {
    enum class Kind {
        /// A move, or a choice in the opening.
        Step,
        /// The player cannot go on, as when a program crashes.
        Forfeit,
        /// Both sides have agreed.
        CallDraw,
        Resign,
        /// The player's time has run out.
        Timeout,
    };

    Kind kind = Kind::Step;
    Step step{};

    static Action moving(Cell cell) { return {.step = {.cell = cell}}; }
};

struct Turn {
    /// Its actor is the player who is given the turn.
    const Contest& contest;
    /// Whether a computer may give up a lost game.
    bool mayResign = false;
    /// For a player who begins to think later. It outlasts the turn, and may be null.
    const RunningClock* clock = nullptr;
};

/// Whoever has one seat. Given a turn it answers with an action, which the Table judges.
class Player : public QObject {
    Q_OBJECT

public:
    enum class Kind { Human, Computer, Remote };

    virtual Kind kind() const = 0;
    /// `acted` follows later, never from inside this call.
    virtual void beginTurn(const Turn& turn) = 0;
    /// A person opposite has the turn, until cancelTurn(). No signal follows.
    virtual void beginWait(const Contest& /*contest*/) {}
    /// The actor offers a draw. `answeredDraw` follows later, unless it is a person who must say.
    virtual void considerDraw(const Contest& /*contest*/) {}
    /// Takes the turn, the wait or the offer away, without waiting. No signal follows.
    virtual void cancelTurn() = 0;
    /// Asks for the action as soon as there is one.
    virtual void hurry() {}
    /// False until a program has been started and given the position. Its clock waits for that.
    virtual bool isReady() const { return true; }

signals:
    void acted(noughts::Action action);
    void answeredDraw(bool agrees);
    /// Only in its own turn.
    void readinessChanged();
    /// It cannot go on. Unless it has forfeited, it may be given the turn again.
    void failed(const QString& problem);
};

} // namespace noughts
