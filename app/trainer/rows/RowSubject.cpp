#include "app/trainer/Options.h"
#include "app/trainer/rows/RowGames.h"
#include "app/wording/UserError.h"
#include "engine/games/rows/minimax/RowMinimax.h"
#include "engine/games/rows/nnue/LargeEvaluator.h"
#include "engine/records/GameText.h"

namespace noughts::trainer {
namespace {

constexpr auto rowKnobs = std::to_array<KnobIn<Tuning>>({
    {"depthStep", &Tuning::depthStep, 0.35F, 0.5F, 3},
    {"defenceCost", &Tuning::defenceCost, 0.15F, 0, 1.5F},
    {"forcingCost", &Tuning::forcingCost, 0.2F, 0, 2},
    {"counterCost", &Tuning::counterCost, 0.2F, 0, 2},
    {"firstDiscount", &Tuning::firstDiscount, 0.12F, 0, 0.6F},
    {"threeDiscount", &Tuning::threeDiscount, 0.2F, -0.3F, 0.6F},
    {"reductionBase", &Tuning::reductionBase, 0.25F, 0.3F, 3},
    {"reductionPerDepth", &Tuning::reductionPerDepth, 0.03F, -0.03F, 0.3F},
    {"reductionBend", &Tuning::reductionBend, 0.07F, -0.1F, 0.25F},
    {"freeSurprise", &Tuning::freeSurprise, 0.35F, 0, 4},
    {"extension", &Tuning::extension, 0.12F, -0.3F, 0.45F},
    {"extensionByLead", &Tuning::extensionByLead, 0.4F, 0, 1},
    {"leastDepth", &Tuning::leastDepth, 0.4F, -2, 2},
    {"newNodeReduction", &Tuning::newNodeReduction, 0.4F, 0, 2.5F},
    {"reductionAbove", &Tuning::reductionAbove, 0.25F, 0, 2},
    {"reductionBelow", &Tuning::reductionBelow, 0.25F, 0, 2},
    {"leadGainPerDepth", &Tuning::leadGainPerDepth, 0.1F, 0, 0.3F},
    {"reductionWhenSure", &Tuning::reductionWhenSure, 0.4F, 0, 3},
    {"reductionPerDoubling", &Tuning::reductionPerDoubling, 0.18F, 0, 1.5F},
    {"reductionWhenWorse", &Tuning::reductionWhenWorse, 0.25F, 0, 1.5F},
    {"strictnessWhenSure", &Tuning::strictnessWhenSure, 0.18F, 0, 0.6F},
    {"fallRelief", &Tuning::fallRelief, 0.15F, 0, 0.6F},
    {"threatRelief", &Tuning::threatRelief, 0.2F, 0, 0.8F},
    {"threatExtension", &Tuning::threatExtension, 0.5F, 0, 3},
    {"defencesBase", &Tuning::defencesBase, 4, 4, 30},
    {"defencesPerDepth", &Tuning::defencesPerDepth, 0.35F, 0.25F, 2},
    {"tableSlack", &Tuning::tableSlack, 0.25F, 0, 1.5F},
    {"tableSlackByLead", &Tuning::tableSlackByLead, 0.4F, 0, 2},
    {"marginAboveBase", &Tuning::marginAboveBase, 40, -100, 400},
    {"marginAbovePerDepth", &Tuning::marginAbovePerDepth, 35, 10, 400},
    {"marginAboveByDoubt", &Tuning::marginAboveByDoubt, 0.3F, 0, 1},
    {"marginBelowBase", &Tuning::marginBelowBase, 60, -100, 600},
    {"marginBelowPerDepth", &Tuning::marginBelowPerDepth, 60, 10, 600},
    {"cutoffCaution", &Tuning::cutoffCaution, 0.25F, 0, 1},
    {"searchedCaution", &Tuning::searchedCaution, 0.35F, 0, 1},
    {"threatPenalty", &Tuning::threatPenalty, 25, -50, 100},
    {"correction", &Tuning::correction, 0.17F, 0, 1},
    {"ownMerit", &Tuning::ownMerit, 0.35F, 0, 3},
    {"otherMerit", &Tuning::otherMerit, 0.25F, -1, 2},
    {"killerBonus", &Tuning::killerBonus, 0.4F, 0, 3},
    {"replyBonus", &Tuning::replyBonus, 0.4F, 0, 3},
    {"followUpBonus", &Tuning::followUpBonus, 0.4F, 0, 3},
    {"forcingBonus", &Tuning::forcingBonus, 0.5F, -1, 2},
    {"meritRate", &Tuning::meritRate, 0.01F, 0.001F, 0.05F},
    {"ownVctShare", &Tuning::ownVctShare, 0.04F, 0, 0.3F},
    {"replyVctShare", &Tuning::replyVctShare, 0.08F, 0, 0.4F},
});

static_assert(rowKnobs.size() <= 64, "Spsa has a bit of one number for each.");

/// "small" names the small network.
SearchProfile profileOf(const QString& weights)
{
    if (weights == "small")
        return SearchProfile::ofSmallNetwork();
    SearchProfile profile = SearchProfile::strongest();
    if (weights.isEmpty() || weights == "large")
        return profile;

    const QByteArray contents = contentsOf(weights);
    const auto bytes =
        std::make_shared<std::vector<std::uint8_t>>(contents.begin(), contents.end());
    try {
        profile.makeEvaluation = [bytes, file = WeightFile(*bytes)](const PatternBoard& board) {
            return std::make_unique<LargeEvaluator>(file, board);
        };
    } catch (const std::invalid_argument& fault) {
        throw UserError(weights + ": " + fault.what());
    }
    return profile;
}

/// Games under the same rules come together, since the table of shapes is made anew whenever the
/// rules change.
Rules practiceRules(int game, int count)
{
    constexpr std::array<std::pair<int, const char*>, 7> percentages{{{34, "15x15:5"},
                                                                      {5, "20x20:5"},
                                                                      {1, "10x10:5"},
                                                                      {34, "15x15:5:renju"},
                                                                      {18, "15x15:5:exact"},
                                                                      {6, "15x15:5:caro"},
                                                                      {2, "15x15:5:exact:caro"}}};
    std::int64_t percentile = std::int64_t{100} * game / count;
    const auto* share = std::ranges::find_if(
        percentages, [&](const auto& each) { return (percentile -= each.first) < 0; });
    return readGameText(share->second).game.rules();
}

class RowSubject final : public Subject {
public:
    bool plays(const Rules& rules) const override { return isRowGame(rules); }

    Practice practice(const QString& weights) const override
    {
        return [profile = profileOf(weights)](int game, int count, std::uint64_t nodes,
                                              std::uint64_t seed) {
            return playGameWithBranches(practiceRules(game, count), profile, nodes, seed);
        };
    }

    Contender contender(const QString& weights) const override
    {
        const SearchProfile profile = profileOf(weights);
        return {knobsOf(profile.tuning, rowKnobs), [profile](const Knobs& knobs) {
                    return std::make_unique<RowMinimax>(
                        SearchProfile{profile.makeEvaluation, numbersOf(knobs, rowKnobs)});
                }};
    }
};

} // namespace

const Subject& rowSubject()
{
    static const RowSubject subject;
    return subject;
}

} // namespace noughts::trainer
