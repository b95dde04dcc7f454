#pragma once

#include "engine/game/Board.h"

namespace noughts {

/// How a game ended, and why. The default is that it has not.
struct Ending {
    enum class Reason {
        None,
        Line,
        FullBoard,
        Resignation,
        Forfeit,
        Agreement,
        Foul,
        Passes,
        Timeout,
        /// A record gives the result, and does not say how it came about.
        Unstated,
        /// The same position came about for the third time.
        Repetition,
        /// The game reached Rules::maxPlies.
        Length,
        /// Every region is won or full, with no row of them. It is a draw, or a win by majority.
        Closed,
    };

    Result result = Result::Open;
    Reason reason = Reason::None;

    /// What the board alone shows.
    static Ending of(const Board& board)
    {
        const Result shown = board.outcome().result;
        if (shown == Result::Open)
            return {};
        if (board.outcome().foul)
            return {shown, Reason::Foul};
        if (board.rules().traits().layout == Layout::Regions && board.outcome().lines.empty() &&
            !board.followsPass())
            return {shown, Reason::Closed};
        if (shown != Result::Draw)
            return {shown, Reason::Line};
        if (board.repetitions() >= Board::drawingRepetitions)
            return {shown, Reason::Repetition};
        if (board.ply() >= Rules::maxPlies)
            return {shown, Reason::Length};
        return {shown, board.followsPass() ? Reason::Passes : Reason::FullBoard};
    }
    static Ending resignationBy(Mark loser)
    {
        return {winFor(opponent(loser)), Reason::Resignation};
    }
    static Ending forfeitBy(Mark loser) { return {winFor(opponent(loser)), Reason::Forfeit}; }
    static Ending timeoutOf(Mark loser) { return {winFor(opponent(loser)), Reason::Timeout}; }
    static Ending agreedDraw() { return {Result::Draw, Reason::Agreement}; }
    static Ending unstated(Result result) { return {result, Reason::Unstated}; }

    bool isOver() const { return result != Result::Open; }
    /// Mark::None unless a side has won.
    Mark loser() const
    {
        const Mark winner = winnerOf(result);
        return winner == Mark::None ? winner : opponent(winner);
    }
    /// This ending if there is one, or else what the board shows.
    Ending orElse(const Board& board) const { return isOver() ? *this : of(board); }

    bool operator==(const Ending&) const = default;
};

/// The words that scripts, the store and the network use, in the order of Ending::Reason.
inline constexpr std::array<std::string_view, 13> reasonNames{
    "none",   "line", "full",     "resignation", "forfeit", "agreement", "foul",
    "passes", "time", "unstated", "repetition",  "length",  "closed"};

constexpr std::string_view reasonName(Ending::Reason reason)
{
    return reasonNames.at(static_cast<int>(reason));
}

} // namespace noughts
