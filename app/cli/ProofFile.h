#pragma once

#include "app/cli/Answers.h"
#include "engine/search/proof/ProofMaker.h"

// What `solve --proof` does with its file.

namespace noughts {

/// Throws UserError, before any search, for a file that cannot take the proof.
void checkProofPath(const Arguments& arguments);
/// Writes the game and its proof, or says on standard error why not and returns false. Either way
/// it adds to the answer. Throws UserError for a proof that is too large.
bool writeProof(const QString& path, const Game& game, ProofKind kind, const ProofResult& proof,
                Answer& answer);

} // namespace noughts
