#pragma once

#include "engine/game/Cell.h"
#include "engine/game/Mark.h"

#include <cstdint>
#include <vector>

namespace noughts {

/// The whole of a win, in which lines that transpose share their steps. It is a strategy: the
/// winner answers a defence that is listed by that defence's step, and any other by that of the
/// pass. docs/proofs.md has the details.
struct ProofGraph {
    /// Stands for the step after a defence that loses on the spot.
    static constexpr int noStep = -1;

    struct Defence {
        Cell move;
        int answer = noStep;
    };

    /// One move of the winner's, and what can follow it.
    struct Step {
        Cell move;
        /// The longest first, and any pass last.
        std::vector<Defence> defences{};
        /// The moves of the tree that it unfolds to, and of that tree's longest line.
        std::int64_t size = 1;
        int plies = 1;

        const Defence* pass() const
        {
            return !defences.empty() && defences.back().move == passMove ? &defences.back()
                                                                         : nullptr;
        }
    };

    Mark winner = Mark::None;
    std::vector<Step> steps{};
    /// Where the loser moves first, only this step's defences count.
    int first = noStep;
};

} // namespace noughts
