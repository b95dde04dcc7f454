#pragma once

#include "engine/coach/Hint.h"

namespace noughts {

/// What the coach can see and say in a game. These general methods ask only its referee, so what
/// they say is true of any game. A game with words of its own overrides them, and says so in the
/// list of games.
class CoachMethods {
public:
    static const CoachMethods& general();
    static const CoachMethods& of(const Rules& rules);

    virtual ~CoachMethods() = default;

    /// As the functions of the same names in Formation.h.
    virtual Formation madeBy(const Board& board, Cell cell) const;
    virtual Formation deniedBy(const Board& /*board*/, Cell /*cell*/) const { return {}; }
    virtual MoveFacts factsOf(const Board& board, Cell cell) const;
    /// What the side to move threatens, the strongest first.
    virtual std::vector<MarkRow> threatsOfMover(const Board& board) const;

    /// The win or the block that is due, where there is no choice to weigh.
    virtual std::optional<Cell> forcedMove(const Board& board) const;
    /// A hint with its move, its reason and what they speak of. `now` is of the position. The move
    /// is `forced` if there is one, and else the best or one that is proved as good.
    virtual Hint explain(const Board& board, const Assessment& now, std::optional<Cell> forced,
                         Solver& solver, Budget& budget) const;
    /// The move to teach on an empty board, where the search would vary it.
    virtual std::optional<Cell> firstMove(const Rules& /*rules*/) const { return {}; }

    /// Whether a move leaves a threat standing that could have been stopped.
    virtual bool ignoresThreat(const Board& board, Cell move, bool isHopeless) const;
    /// Whether a move is too far from the play to matter.
    virtual bool isStray(const Board& /*board*/, Cell /*cell*/) const { return false; }

    /// Whether games are won by threats, so that what a side would do after a pass shows them.
    virtual bool isWonByThreats() const { return false; }
    /// Whether players call its shapes fours and threes.
    virtual bool namesShapes(const Rules& /*rules*/) const { return false; }
    /// Whether the side to move has a win by many fours, and none by one.
    virtual bool hasLongWinByFours(const Board& /*board*/, Budget& /*budget*/) const
    {
        return false;
    }
};

} // namespace noughts
