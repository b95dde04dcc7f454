#pragma once

#include "engine/coach/Judge.h"
#include "engine/game/Game.h"

namespace noughts {

inline constexpr std::chrono::milliseconds usualReviewTime{8000};

struct ReviewedMove {
    enum class Grade {
        Good,
        /// By estimate, it made things much worse.
        Mistake,
        /// It threw away a proved result.
        Blunder,
    };

    Cell move;
    Grade grade = Grade::Good;
    /// For the player who made it.
    Assessment before{};
    Value valueAfter = Value::Unknown;
    double chanceAfter = 0.5;

    std::optional<Cell> better() const { return grade == Grade::Good ? std::nullopt : before.best; }
};

struct Review {
    std::vector<ReviewedMove> moves;
    bool isFinished = false;
    /// The index of the slip that settled the result or, in an unfinished game, how it stands.
    std::optional<int> decidingMove;
    /// How that slip is punished.
    std::vector<Cell> refutation;
};

/// Judges every move of the game. `onProgress` is given how many have been looked at.
Review review(Game game, Judge& judge, Budget& budget,
              const std::function<void(int)>& onProgress = {});

/// Whether a legal move keeps what `before` found for the position.
bool isAsGood(const Board& board, const Assessment& before, Cell move, Judge& judge,
              Budget& budget);

} // namespace noughts
