#pragma once

#include "engine/coach/Continuation.h"
#include "engine/game/Game.h"

namespace noughts {

inline constexpr std::chrono::milliseconds usualReviewTime{7500};

struct ReviewedMove {
    enum class Grade {
        Good,
        /// It made things much worse, or cost a loser the most, without throwing away a result that
        /// is proved.
        Mistake,
        /// It threw away a proved result.
        Blunder,
    };

    /// The kind of a mistake or a blunder.
    enum class Fault {
        None,
        MissedWin,
        /// It still wins, but there was a far quicker way.
        SlowWin,
        IgnoredFour,
        IgnoredThree,
        Foul,
        AllowedDoubleThreat,
        AllowedWin,
        /// It shortened a game that was lost.
        Hastened,
        /// A four that gained nothing.
        IdleFour,
        /// Three steps or more from every mark.
        FarAway,
        GaveGround,
    };

    enum class Merit {
        None,
        /// It began a proved win.
        FoundWin,
        /// Every other move looked much worse, though no block was due.
        OnlyMove,
    };

    Cell move;
    Grade grade = Grade::Good;
    /// For the player who made it.
    Assessment before{};
    Value valueAfter = Value::Unknown;
    double chanceAfter = 0.5;
    /// On the scale of Assessment::lead().
    double leadAfter = 0;
    Fault fault = Fault::None;
    Merit merit = Merit::None;
    /// What the fault is about: the win that was missed, or the threat that was ignored or allowed.
    Formation formation{};
    /// For a lesson: the win that was missed, or else how the move is punished.
    Continuation evidence{};

    bool missesWin() const { return fault == Fault::MissedWin || fault == Fault::SlowWin; }
    double cost() const { return before.lead() - leadAfter; }
    std::optional<Cell> better() const { return grade == Grade::Good ? std::nullopt : before.best; }
};

/// The word that scripts and the store use, such as "ignored-three".
std::string_view faultName(ReviewedMove::Fault fault);
std::optional<ReviewedMove::Fault> faultNamed(std::string_view name);

struct Review {
    /// The indexes of the first and the last of several moves.
    struct Slide {
        int first = 0;
        int last = 0;
    };

    std::vector<ReviewedMove> moves;
    bool isFinished = false;
    /// The index of the slip that cost the most for good: the game never came back from it.
    std::optional<int> decidingMove;
    /// How that slip is punished.
    std::vector<Cell> refutation;

    /// Who lost or, in an unfinished game, is far behind.
    Mark loser = Mark::None;
    /// Where the loser's game went little by little, so that no one move decided it.
    std::optional<Slide> slide{};
    /// For X and for O, the indexes of up to three slips to learn from, the most useful first.
    /// The loser has none only if no move of theirs could be bettered.
    std::array<std::vector<int>, 2> lessons{};

    const std::vector<int>& lessonsOf(Mark side) const
    {
        return lessons.at(static_cast<int>(side));
    }
    /// The loser's or, with no loser, the first of each side's.
    std::vector<int> mainLessons() const;
};

/// Judges every move of the game. `onProgress` is given how many have been looked at.
/// The first `openingMarks` were placed to balance the game, and are not blamed.
Review review(Game game, Judge& judge, Budget& budget,
              const std::function<void(int)>& onProgress = {}, int openingMarks = 0);

/// The evidence for a slip that was made on this board.
Continuation evidenceFor(const ReviewedMove& slip, const Board& board, Judge& judge,
                         Budget& budget);

/// Whether a legal move keeps what `before` found for the position.
bool isAsGood(const Board& board, const Assessment& before, Cell move, Judge& judge,
              Budget& budget);
/// The same in place of a slip, which it must also clearly improve on.
bool mends(const ReviewedMove& slip, const Board& board, Cell move, Judge& judge, Budget& budget);

} // namespace noughts
