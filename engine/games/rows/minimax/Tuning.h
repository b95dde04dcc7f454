#pragma once

namespace noughts {

/// The numbers that shape the search. Selectivity.h and MoveHistory.h say what each does. The
/// defaults suit the small network, and the lower levels depend on them.
struct Tuning {
    float defenceCost = 0.5F;
    float forcingCost = 0.75F;
    /// Of a four that is played under a threat.
    float counterCost = 0.375F;
    float firstDiscount = 0.25F;

    float reductionBase = 1.12F;
    float reductionPerDepth = 0.045F;
    float freeSurprise = 1.38F;
    float extension = 0.25F;
    float leastDepth = 0.12F;
    float newNodeReduction = 0.5F;
    float reductionAbove = 0;
    float reductionBelow = 0;
    float reductionWhenSure = 0;
    float threatExtension = 0;

    float marginAboveBase = 27;
    float marginAbovePerDepth = 127;
    float marginBelowBase = 106;
    float marginBelowPerDepth = 224;
    float cutoffCaution = 0;

    float ownMerit = 1;
    float otherMerit = 0.39F;
    float killerBonus = 1;
    float replyBonus = 1.25F;
    float meritRate = 0.026F;
};

} // namespace noughts
