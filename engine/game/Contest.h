#pragma once

#include "engine/game/Ending.h"
#include "engine/game/Terms.h"

#include <functional>

namespace noughts {

/// A game in play, with its opening and its clock. It decides how a game ends and what an undo
/// takes back. A parameter called `player` is a startingSide(), or Mark::None for either player.
struct Contest {
    /// The moves past its cursor have been taken back.
    Game game = Game();
    Opening opening = Opening();
    GameClock clock{};
    /// An ending that the board does not show, such as a resignation.
    Ending declared{};

    Contest() = default;
    /// From a position, and so with no opening rule.
    Contest(Game position, const TimeControl& control = {})
        : game(std::move(position)), clock{control}
    {
    }
    explicit Contest(const Terms& terms)
        : game(terms.rules), opening(terms.opening), clock{terms.clock}
    {
    }

    Terms terms() const { return {game.rules(), opening.rule(), clock.control}; }
    const Board& board() const { return game.board(); }
    Ending ending() const { return declared.orElse(board()); }
    /// The side that is held by the player who acts next.
    Mark actor() const { return opening.actor(board()); }
    /// The side with which the holder of `side` began, which tells the two players apart. It is
    /// also the side now held by the player who began with `side`.
    Mark startingSide(Mark side) const { return opening.isSwapped() ? opponent(side) : side; }
    int stepsTaken() const { return opening.stepsTaken(game); }
    bool canRedo() const { return opening.canRedo(game); }

    std::optional<Refusal> check(Step step) const;
    /// The actor takes a step and presses the clock, or it says why not and changes nothing.
    [[nodiscard]] std::optional<Refusal> play(Step step);
    /// The same for a program, which gets no second try: a foul is played, and any other refused
    /// step forfeits.
    void playOrForfeit(Step step);

    /// Ends the game and forgets the steps that were taken back. False if it is over already.
    bool declare(const Ending& verdict);
    /// Whether the game is open and the actor has no time left.
    bool isOutOfTime() const { return !ending().isOver() && clock.hasRunOut(actor()); }

    bool hasActed(Mark player) const { return beforeLastStepOf(player).has_value(); }
    bool canTakeBack(Mark player) const { return declared.isOver() || hasActed(player); }
    /// Withdraws a declared ending, and lends time to a player who had run out. Without one, it
    /// goes back to before the player's last step.
    void takeBack(Mark player);
    /// Redoes steps up to the player's next turn, or as far as they go.
    void redoToTurnOf(Mark player);

    /// Each goes one step, if there is one. Time that has been spent stays spent.
    void undo();
    void redo();
    void truncate() { opening.truncate(game); }

    bool operator==(const Contest&) const = default;

private:
    enum class Direction { Forward, Back };

    bool isTurnOf(Mark player) const
    {
        return player == Mark::None || startingSide(actor()) == player;
    }
    std::optional<Contest> beforeLastStepOf(Mark player) const;
    /// Takes a step either way. Each clock stays with its player, and is pressed as the turn
    /// passes.
    void go(Direction direction, const std::function<void()>& step);
};

} // namespace noughts
