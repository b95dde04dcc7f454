#pragma once

#include "engine/game/Game.h"

namespace noughts {

enum class OpeningRule { None, Swap2, Taraguchi10 };

/// Swap2 needs four in a row or more. Taraguchi-10 needs renju, with odd sides of at least 9.
bool suits(OpeningRule opening, const Rules& rules);

/// One thing that a player does at the board.
struct Step {
    enum class Kind {
        /// Plays the cell, or passes. Among ten fifth moves, it offers the cell or picks it.
        Move,
        TakeX,
        TakeO,
        /// Swap2: places two more marks, and leaves the choice of sides to the other player.
        AddTwo,
        /// Taraguchi-10: keeps X, and offers ten fifth moves.
        OfferTen,
    };

    Kind kind = Kind::Move;
    Cell cell{};

    static Step taking(Mark side) { return {side == Mark::X ? Kind::TakeX : Kind::TakeO}; }

    bool operator==(const Step&) const = default;
};

/// How a game in play begins: a list of steps under an opening rule, and a cursor. It referees the
/// Game that goes with it from the first move to the last, and keeps the two in step.
class Opening {
public:
    enum class Phase {
        Placing,
        /// The actor takes a side, or one of the other choices().
        Choosing,
        Offering,
        Picking,
        Done,
    };

    static constexpr int offerCount = 10;

    explicit Opening(OpeningRule rule = OpeningRule::None);

    OpeningRule rule() const { return m_rule; }
    /// Those of the opening alone, past the cursor too.
    std::span<const Step> steps() const { return m_steps; }
    int cursor() const { return m_cursor; }

    Phase phase() const { return m_state.phase; }
    bool isDone() const { return phase() == Phase::Done; }
    /// Whether each player now holds the side that the other began with.
    bool isSwapped() const { return m_state.isSwapped; }
    /// The side held by the player who acts next. In Swap2 they may place the other side's mark.
    Mark actor(const Board& board) const { return isDone() ? board.toMove() : m_state.actor; }
    /// The marks that it has put on the board.
    int marks() const { return m_state.marks; }
    /// While placing: the marks that there will be when the actor has finished.
    int marksDue() const { return m_state.marksDue; }
    /// The side of the central square in which the next mark must go, or 0 for anywhere.
    int square() const;
    std::vector<Step::Kind> choices() const;
    /// The fifth moves that are on offer.
    std::span<const Cell> offers() const { return m_state.offers; }

    /// Why a step cannot be taken. Unlike Game::play, it refuses a foul.
    std::optional<Refusal> check(Step step, const Board& board) const;
    /// Takes a step and forgets those past the cursor, or says why not and changes nothing. A move
    /// where a choice is due first takes the side that is to move.
    [[nodiscard]] std::optional<Refusal> play(Step step, Game& game);
    /// The steps and the moves after them that have been taken in all.
    int stepsTaken(const Game& game) const { return m_cursor + game.cursor() - m_state.marks; }
    bool canRedo(const Game& game) const
    {
        return m_cursor < std::ssize(m_steps) || game.canRedo();
    }
    /// Each goes one step, if there is one.
    void undo(Game& game);
    void redo(Game& game);
    void truncate(Game& game);

    bool operator==(const Opening&) const = default;

private:
    struct State {
        Phase phase = Phase::Done;
        Mark actor = Mark::X;
        int marks = 0;
        int marksDue = 0;
        bool isSwapped = false;
        std::vector<Cell> offers{};

        bool operator==(const State&) const = default;
    };

    std::optional<Refusal> checkMove(Cell cell, const Board& board) const;
    /// Moves the cursor over the next step, and returns whether that puts a mark on the board.
    bool advance();
    void choose(Step::Kind choice);

    OpeningRule m_rule;
    std::vector<Step> m_steps;
    int m_cursor = 0;
    State m_state;
};

} // namespace noughts
