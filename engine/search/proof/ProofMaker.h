#pragma once

#include "engine/search/proof/ProofMethod.h"

namespace noughts {

struct ProofRequest {
    ProofKind kind = ProofKind::Any;
    /// The most moves that its tree may have.
    std::int64_t mostMoves = INT32_MAX;
    /// Called now and then, on the searching thread, with the moves that the tree has so far.
    std::function<void(std::int64_t)> onGrowth{};
};

struct ProofResult {
    enum class Status {
        Proved,
        /// Neither side has a win of the kind that was asked for.
        NoWin,
        /// The budget ran out, or the solver's means.
        Unfinished,
        TooLarge,
    };

    Status status = Status::Unfinished;
    /// Complete only where it is proved.
    ProofGraph graph{};
    /// The moves of the tree, and of its longest line.
    std::int64_t size = 0;
    int plies = 0;
    /// Of a tree that is too large: whether the count was given up before its end.
    bool isSizeAtLeast = false;
};

/// The value and move that a proof of this kind would have. With ProofKind::Fours, a position that
/// is not won in that way is unknown. The game must not be over.
Verdict solveForProof(SolverMethod& solver, const Board& board, ProofKind kind, Budget& budget);

/// The whole proof of a verdict: of a win, beginning with its move, or of the other side's win. It
/// is quickest with the solver that found the verdict. For an unknown one, the budget must be that
/// of the search, which tells whether it came to its end.
ProofResult makeProof(SolverMethod& solver, const Board& board, const Verdict& verdict,
                      const ProofRequest& request, Budget& budget);

} // namespace noughts
