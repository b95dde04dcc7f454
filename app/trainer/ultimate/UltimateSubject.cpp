#include "app/trainer/ultimate/UltimateSubject.h"

#include "app/trainer/Options.h"
#include "app/wording/UserError.h"
#include "engine/games/ultimate/Ultimate.h"
#include "engine/games/ultimate/UltimateMinimax.h"
#include "engine/records/GameText.h"
#include "engine/search/BalancedOpening.h"
#include "engine/search/Instinct.h"

namespace noughts::trainer {
namespace {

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

/// Now and then a random move is played, so that the samples include its punishment.
PracticeGame playHastyGame(const Rules& rules, MinimaxMethod& minimax, std::uint64_t nodes,
                           std::uint64_t seed)
{
    constexpr int hastyPercent = 7;
    Rng random(seed);
    PracticeGame practice{balancedOpening(rules, minimax, random), 0, {}};
    Game& game = practice.game;
    practice.openingLength = game.length();
    while (!game.board().isOver() && game.length() < PracticeGame::mostPlies) {
        Budget budget({.nodes = nodes}, {});
        const Opinion opinion = minimax.think(game.board(), budget, random);
        practice.opinions.push_back(opinion);
        const bool isHasty = randomBelow(100, random) < hastyPercent &&
                             std::abs(opinion.score) <= PracticeGame::highestGuess;
        if (!isHasty || game.play(naturalMove(game.board(), 0, random)))
            std::ignore = game.play(opinion.move);
    }
    return practice;
}

class UltimateSubject final : public Subject {
public:
    bool plays(const Rules& rules) const override
    {
        return &rules.referee() == &ultimateReferee() || &rules.referee() == &majorityReferee();
    }

    Practice practice(const QString& weights) const override
    {
        return
            [player = contender(weights)](int game, int, std::uint64_t nodes, std::uint64_t seed) {
                const Rules rules =
                    readGameText(game % 3 == 0 ? "ultimate" : "ultimate:majority").game.rules();
                return std::vector{playHastyGame(rules, *player.makeSearch(), nodes, seed)};
            };
    }

    Contender contender(const QString& weights) const override
    {
        return {knobsOf(Shaping(), ultimateKnobs),
                [network = ultimateNetworkOf(weights)](const Knobs& knobs) {
                    return std::make_unique<ultimate::UltimateMinimax>(
                        network, numbersOf(knobs, ultimateKnobs));
                }};
    }
};

} // namespace

std::shared_ptr<const ultimate::Network> ultimateNetworkOf(const QString& weights)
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

const Subject& ultimateSubject()
{
    static const UltimateSubject subject;
    return subject;
}

} // namespace noughts::trainer
