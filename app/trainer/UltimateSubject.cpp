#include "app/trainer/Column.h"
#include "app/trainer/Options.h"
#include "app/wording/UserError.h"
#include "engine/games/ultimate/Ultimate.h"
#include "engine/games/ultimate/UltimateMinimax.h"
#include "engine/records/GameText.h"

#include <cmath>

namespace noughts::trainer {
namespace {

using ultimate::Position;
using ultimate::Shaping;

constexpr auto ultimateKnobs = std::to_array<KnobIn<Shaping>>({
    {"costOfBest", &Shaping::costOfBest, 0.12F, 0.3F, 1.2F},
    {"costOfOther", &Shaping::costOfOther, 0.25F, 0.3F, 3},
    {"scorePerPly", &Shaping::scorePerPly, 15, 10, 400},
    {"sharePerUnit", &Shaping::sharePerUnit, 0.1F, 0, 2},
    {"marginBase", &Shaping::marginBase, 15, -50, 300},
    {"marginPerPly", &Shaping::marginPerPly, 10, 3, 300},
    {"hopeBase", &Shaping::hopeBase, 20, -50, 300},
    {"hopePerPly", &Shaping::hopePerPly, 15, 3, 300},
    {"meritWeight", &Shaping::meritWeight, 15, 0, 300},
    {"window", &Shaping::window, 8, 2, 200},
});

struct UltimateSample {
    Position position;
    float value;
};

std::shared_ptr<const ultimate::Network> networkOf(const QString& weights)
{
    if (weights.isEmpty() || weights == "large")
        return ultimate::Network::builtIn();
    const QByteArray contents = contentsOf(weights);
    try {
        return std::make_shared<ultimate::Network>(
            std::vector<std::uint8_t>(contents.begin(), contents.end()));
    } catch (const std::invalid_argument& fault) {
        throw UserError(weights + ": " + fault.what());
    }
}

/// Adds the positions that a search would give to the network, from an image of the game.
void addSamples(const PracticeGame& practice, Symmetry symmetry,
                std::vector<UltimateSample>& samples)
{
    constexpr Cell corner{ultimate::placeCount - 1, ultimate::placeCount - 1};
    constexpr float hindsight = 0.88F;
    const std::vector<float> values = practice.values(hindsight);
    Position position{Board(practice.game.rules())};
    int index = -practice.openingLength;
    for (const Cell move : practice.game.moves()) {
        if (index >= 0 && !position.moveToRow())
            samples.push_back({position, values[index]});
        position = position.after(ultimate::Move::at(symmetry.imageOf(move, corner)));
        ++index;
    }
}

/// In the order that learning/ultimate/model.py reads.
void writeUltimateBatch(std::span<const UltimateSample> samples, std::ostream& out)
{
    Column patterns;
    Column dues;
    Column rules;
    Column values;
    for (const auto& [position, value] : samples) {
        for (int board = 0; board < ultimate::placeCount; ++board)
            patterns.push_back(position.pattern(board, position.mover()));
        dues.push_back(position.due());
        rules.push_back(static_cast<int>(position.countsBoards()));
        values.push_back(static_cast<int>(std::lround(columnUnit * value)));
    }
    for (const Column* column : {&patterns, &dues, &rules, &values})
        writeColumn(*column, out);
}

class UltimateSubject final : public Subject {
public:
    bool plays(const Rules& rules) const override
    {
        return &rules.referee() == &ultimateReferee() || &rules.referee() == &majorityReferee();
    }

    Rules practiceRules(int game, int /*count*/) const override
    {
        return readGameText(game % 3 == 0 ? "ultimate" : "ultimate:majority").game.rules();
    }

    Haste haste() const override { return {7, 0}; }

    Contender contender(const QString& weights) const override
    {
        return {knobsOf(Shaping(), ultimateKnobs),
                [network = networkOf(weights)](const Knobs& knobs) {
                    return std::make_unique<ultimate::UltimateMinimax>(
                        network, numbersOf(knobs, ultimateKnobs));
                }};
    }

    void writeBatches(const GameSupply& games, int count, int size, Rng& random,
                      std::ostream& out) const override
    {
        const std::vector<Symmetry> symmetries = gridSymmetries(true);
        const auto addGame = [&](std::vector<UltimateSample>& pool) {
            const PracticeGame practice = games(!pool.empty());
            addSamples(practice, pickAny(symmetries, random), pool);
        };
        drawBatches<UltimateSample>(count, size, random, addGame, writeUltimateBatch, out);
    }

    void writeJudged(std::span<const PracticeGame> games, const QString& weights,
                     std::ostream& out) const override
    {
        const auto network = networkOf(weights);
        std::vector<UltimateSample> samples;
        for (const PracticeGame& practice : games)
            addSamples(practice, {}, samples);
        Column scores;
        for (const UltimateSample& sample : samples)
            scores.push_back(ultimate::Accumulator(*network, sample.position).score());
        writeUltimateBatch(samples, out);
        writeColumn(scores, out);
    }
};

} // namespace

const Subject& ultimateSubject()
{
    static const UltimateSubject subject;
    return subject;
}

} // namespace noughts::trainer
