#pragma once

#include "engine/games/rows/solver/ProofTable.h"

#include <array>

// The numbers here change only the speed of a proof. They were tuned together by SPSA, on the nodes
// needed for random openings of 8x4:4, 9x4:4 and 8x7:5.

namespace noughts {

/// For lines that lack two, three and four marks. Each further mark halves it.
template <typename Weight>
using ByLength = std::array<Weight, 3>;

/// How one side guesses the efforts of its moves, as logarithms to base 2.
///
/// A cell's promise is the weight of the lines through it, and its merit the logarithm of that. A
/// move's doubt is how far its merit is below the highest.
struct ProofStyle {
    struct Guess {
        float base = 0;
        /// For each unit of the highest merit.
        float perMerit = 0;
        float perDoubt = 0;
    };

    /// The mover needs one move that reaches its goal. The other side must refute them all.
    float Effort::* toGoal;
    float Effort::* toSetback;
    ByLength<float> attackLines;
    ByLength<float> defenceLines;
    /// What a forcing move gains for each unit by which its merit exceeds that of the block.
    float exchange;
    Guess goal;
    Guess setback;
    /// What the ProofHistory takes off the effort to reach the goal.
    float forSuccess;
    float forLastToWork;
    /// A move is worked on until its effort is this many times the runner-up's.
    float patience;
};

inline constexpr ProofStyle attackingStyle{
    .toGoal = &Effort::toWin,
    .toSetback = &Effort::toFail,
    .attackLines = {27, 7.8F, 2.1F},
    .defenceLines = {6.3F, 2.6F, 0.78F},
    .exchange = 1.5F,
    .goal = {.base = 9.2F, .perMerit = -1.4F, .perDoubt = 3.5F},
    .setback = {.base = -5.1F, .perMerit = 1.3F, .perDoubt = -0.86F},
    .forSuccess = 1.8F,
    .forLastToWork = 1.8F,
    .patience = 6.8F,
};

inline constexpr ProofStyle defendingStyle{
    .toGoal = &Effort::toFail,
    .toSetback = &Effort::toWin,
    .attackLines = {13, 3.9F, 1.9F},
    .defenceLines = {16, 4.7F, 0.9F},
    .exchange = 0.68F,
    .goal = {.base = 4.6F, .perMerit = -1, .perDoubt = 4.1F},
    .setback = {.base = 0.28F, .perMerit = -0.07F, .perDoubt = -1.3F},
    .forSuccess = 3.7F,
    .forLastToWork = 4.2F,
    .patience = 1.6F,
};

// What each open line adds to the logarithms of every move's efforts.
inline constexpr ByLength<Effort> effortPerAttackLine{
    {{-0.96F, 1.3F}, {-0.32F, 0.44F}, {-0.12F, 0.31F}}};
inline constexpr ByLength<Effort> effortPerDefenceLine{
    {{0.81F, -0.94F}, {0.13F, -0.16F}, {-0.046F, 0.011F}}};

} // namespace noughts
