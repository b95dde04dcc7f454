#pragma once

namespace noughts {

/// The numbers that shape the search. Selectivity.h and MoveHistory.h say what each does. The
/// defaults suit the small network, and the lower levels depend on them.
struct Tuning {
    /// The plies that each round of iterative deepening adds.
    float depthStep = 1;

    float defenceCost = 0.5F;
    float forcingCost = 0.75F;
    /// Of a four that is played under a threat.
    float counterCost = 0.375F;
    float firstDiscount = 0.25F;
    float threeDiscount = 0;

    float reductionBase = 1.12F;
    float reductionPerDepth = 0.045F;
    float reductionBend = 0;
    float freeSurprise = 1.38F;
    float extension = 0.25F;
    float extensionByLead = 0;
    float leastDepth = 0.12F;
    float newNodeReduction = 0.5F;
    float reductionAbove = 0;
    float reductionBelow = 0;
    float leadGainPerDepth = 0;
    float reductionWhenSure = 0;
    float reductionPerDoubling = 0;
    float reductionWhenWorse = 0;
    float strictnessWhenSure = 0;
    float fallRelief = 0;
    float threatRelief = 0;
    float threatExtension = 0;
    float defencesBase = 12;
    float defencesPerDepth = 1;
    float tableSlack = 0;
    float tableSlackByLead = 0;

    float marginAboveBase = 27;
    float marginAbovePerDepth = 127;
    float marginAboveByDoubt = 0;
    float marginBelowBase = 106;
    float marginBelowPerDepth = 224;
    float cutoffCaution = 0;
    float searchedCaution = 0;
    /// Taken off the score of a side that is under a threat.
    float threatPenalty = 0;
    /// The share of the Corrections that is added to a score.
    float correction = 0;

    float ownMerit = 1;
    float otherMerit = 0.39F;
    float killerBonus = 1;
    float replyBonus = 1.25F;
    float followUpBonus = 0;
    float forcingBonus = 0;
    float meritRate = 0.026F;

    /// What a search for a VCT may take, as a share of all the nodes so far: for the mover's own,
    /// and for one against each move that comes to be the best.
    float ownVctShare = 0;
    float replyVctShare = 0;
};

} // namespace noughts
