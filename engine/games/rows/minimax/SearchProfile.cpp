#include "engine/games/rows/minimax/SearchProfile.h"

#include "engine/games/rows/nnue/LargeEvaluator.h"

namespace noughts {

SearchProfile SearchProfile::strongest()
{
    // Tuned by self-play: docs/training.md.
    constexpr Tuning tuning{
        .depthStep = 1.5F,
        .defenceCost = 0.38F,
        .forcingCost = 0.65F,
        .counterCost = 0.26F,
        .firstDiscount = 0.07F,
        .threeDiscount = 0.14F,
        .reductionBase = 0.84F,
        .reductionPerDepth = 0.045F,
        .reductionBend = 0.06F,
        .freeSurprise = 1.92F,
        .extension = 0.25F,
        .extensionByLead = 0.44F,
        .leastDepth = -0.77F,
        .newNodeReduction = 0.6F,
        .reductionAbove = 0.4F,
        .reductionBelow = 0.34F,
        .leadGainPerDepth = 0.08F,
        .reductionWhenSure = 1.7F,
        .reductionPerDoubling = 0.43F,
        .reductionWhenWorse = 0.49F,
        .strictnessWhenSure = 0.19F,
        .fallRelief = 0.26F,
        .threatRelief = 0.5F,
        .threatExtension = 0.27F,
        .defencesBase = 9,
        .defencesPerDepth = 0.7F,
        .tableSlack = 0.33F,
        .tableSlackByLead = 0.6F,
        .marginAboveBase = 3,
        .marginAbovePerDepth = 105,
        .marginAboveByDoubt = 0.53F,
        .marginBelowBase = 93,
        .marginBelowPerDepth = 350,
        .cutoffCaution = 0.42F,
        .searchedCaution = 0.35F,
        .threatPenalty = 22,
        .correction = 0.29F,
        .ownMerit = 1.34F,
        .otherMerit = 0.19F,
        .killerBonus = 1.03F,
        .replyBonus = 1.56F,
        .followUpBonus = 0.56F,
        .forcingBonus = 0.52F,
        .meritRate = 0.021F,
        .ownVctShare = 0.06F,
        .replyVctShare = 0.14F,
    };
    const auto makeEvaluation = [](const PatternBoard& board) {
        return std::make_unique<LargeEvaluator>(WeightFile::builtIn(), board);
    };
    return {makeEvaluation, tuning};
}

SearchProfile SearchProfile::ofSmallNetwork()
{
    return {[](const PatternBoard& board) {
        return std::make_unique<Evaluator>(Network::trained(), board);
    }};
}

} // namespace noughts
