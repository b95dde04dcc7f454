#include "app/trainer/Options.h"
#include "app/trainer/RowBatch.h"
#include "app/wording/UserError.h"
#include "engine/games/rows/minimax/RowMinimax.h"
#include "engine/games/rows/nnue/LargeEvaluator.h"
#include "engine/records/GameText.h"

#include <cmath>
#include <list>

namespace noughts::trainer {
namespace {

constexpr auto rowKnobs = std::to_array<KnobIn<Tuning>>({
    {"defenceCost", &Tuning::defenceCost, 0.15F, 0, 1.5F},
    {"forcingCost", &Tuning::forcingCost, 0.2F, 0, 2},
    {"counterCost", &Tuning::counterCost, 0.2F, 0, 2},
    {"firstDiscount", &Tuning::firstDiscount, 0.12F, 0, 0.6F},
    {"reductionBase", &Tuning::reductionBase, 0.25F, 0.3F, 3},
    {"reductionPerDepth", &Tuning::reductionPerDepth, 0.03F, -0.03F, 0.3F},
    {"freeSurprise", &Tuning::freeSurprise, 0.35F, 0, 4},
    {"extension", &Tuning::extension, 0.12F, -0.3F, 0.45F},
    {"leastDepth", &Tuning::leastDepth, 0.4F, -2, 2},
    {"newNodeReduction", &Tuning::newNodeReduction, 0.4F, 0, 2.5F},
    {"reductionAbove", &Tuning::reductionAbove, 0.25F, 0, 2},
    {"reductionBelow", &Tuning::reductionBelow, 0.25F, 0, 2},
    {"threatExtension", &Tuning::threatExtension, 0.5F, 0, 3},
    {"marginAboveBase", &Tuning::marginAboveBase, 40, -100, 400},
    {"marginAbovePerDepth", &Tuning::marginAbovePerDepth, 35, 10, 400},
    {"marginBelowBase", &Tuning::marginBelowBase, 60, -100, 600},
    {"marginBelowPerDepth", &Tuning::marginBelowPerDepth, 60, 10, 600},
    {"cutoffCaution", &Tuning::cutoffCaution, 0.25F, 0, 1},
    {"ownMerit", &Tuning::ownMerit, 0.35F, 0, 3},
    {"otherMerit", &Tuning::otherMerit, 0.25F, -1, 2},
    {"killerBonus", &Tuning::killerBonus, 0.4F, 0, 3},
    {"replyBonus", &Tuning::replyBonus, 0.4F, 0, 3},
    {"meritRate", &Tuning::meritRate, 0.01F, 0.001F, 0.05F},
});

/// "small" names the small network.
SearchProfile profileOf(const QString& weights)
{
    if (weights == "small")
        return SearchProfile::ofSmallNetwork();
    SearchProfile profile = SearchProfile::strongest();
    profile.longestLine = Rules::maxSide;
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

class RowSubject final : public Subject {
public:
    bool plays(const Rules& rules) const override { return isRowGame(rules); }

    /// Games under the same rules come together, since the table of shapes is made anew whenever
    /// the rules change.
    Rules practiceRules(int game, int count) const override
    {
        constexpr std::array<std::pair<int, const char*>, 11> percentages{
            {{43, "15x15:5"},
             {6, "20x20:5"},
             {1, "12x12:5"},
             {1, "9x9:5"},
             {22, "15x15:5:renju"},
             {13, "15x15:5:exact"},
             {6, "15x15:5:caro"},
             {2, "15x15:5:exact:caro"},
             {2, "19x19:6"},
             {1, "13x13:6"},
             {3, "9x9:4"}}};
        std::int64_t percentile = std::int64_t{100} * game / count;
        const auto* share = std::ranges::find_if(
            percentages, [&](const auto& each) { return (percentile -= each.first) < 0; });
        return readGameText(share->second).game.rules();
    }

    Haste haste() const override { return {3, 55}; }

    Contender contender(const QString& weights) const override
    {
        const SearchProfile profile = profileOf(weights);
        return {knobsOf(profile.tuning, rowKnobs), [profile](const Knobs& knobs) {
                    return std::make_unique<RowMinimax>(
                        SearchProfile{profile.makeEvaluation, numbersOf(knobs, rowKnobs)});
                }};
    }

    void writeBatches(const GameSupply& games, int count, int size, Rng& random,
                      std::ostream& out) const override
    {
        std::list<PatternBoard> boards;
        const auto addGame = [&](std::vector<Sample>& pool) {
            const PracticeGame practice = games(!pool.empty());
            const Rules& rules = practice.game.rules();
            const auto found = std::ranges::find(boards, rules, &PatternBoard::rules);
            forEachExample(practice, found == boards.end() ? boards.emplace_back(rules) : *found,
                           [&](const Example& example) { pool.emplace_back(example); });
        };
        drawBatches<Sample>(count, size, random, addGame, writeBatch, out);
    }

    void writeJudged(std::span<const PracticeGame> games, const QString& weights,
                     std::ostream& out) const override
    {
        constexpr float thousandths = 1000;
        const SearchProfile profile = profileOf(weights);
        std::vector<Sample> samples;
        Column scores;
        Column surprises;
        std::vector<RatedMove> moves;
        for (const PracticeGame& practice : games) {
            PatternBoard board(practice.game.rules());
            const std::unique_ptr<Evaluation> evaluation = profile.makeEvaluation(board);
            forEachExample(practice, board, [&](const Example& example) {
                samples.emplace_back(example);
                scores.push_back(evaluation->score());
                evaluation->rate(example.moves, moves);
                for (const RatedMove& move : moves)
                    surprises.push_back(static_cast<int>(std::lround(thousandths * move.surprise)));
            });
        }
        writeBatch(samples, out);
        writeColumn(scores, out);
        writeColumn(surprises, out);
    }
};

} // namespace

const Subject& rowSubject()
{
    static const RowSubject subject;
    return subject;
}

} // namespace noughts::trainer
