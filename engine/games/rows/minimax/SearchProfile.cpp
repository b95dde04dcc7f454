#include "engine/games/rows/minimax/SearchProfile.h"

#include "engine/games/rows/nnue/LargeEvaluator.h"

namespace noughts {

SearchProfile SearchProfile::strongest()
{
    // From `./dev tune`: docs/training.md.
    constexpr Tuning tuning{
        .defenceCost = 0.44F,
        .forcingCost = 0.58F,
        .counterCost = 0.35F,
        .firstDiscount = 0.14F,
        .reductionBase = 1.11F,
        .reductionPerDepth = 0.068F,
        .freeSurprise = 1.57F,
        .extension = 0.37F,
        .leastDepth = 0.03F,
        .newNodeReduction = 0.38F,
        .reductionAbove = 0.24F,
        .reductionBelow = 0.19F,
        .reductionWhenSure = 1.15F,
        .threatExtension = 0.33F,
        .marginAboveBase = 32,
        .marginAbovePerDepth = 134,
        .marginBelowBase = 123,
        .marginBelowPerDepth = 273,
        .cutoffCaution = 0.32F,
        .ownMerit = 1.21F,
        .otherMerit = 0.41F,
        .killerBonus = 1.26F,
        .replyBonus = 1.53F,
        .meritRate = 0.029F,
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
