#include "app/trainer/Commands.h"
#include "app/trainer/Options.h"
#include "app/trainer/Parallel.h"
#include "app/wording/UserError.h"
#include "engine/game/Hash.h"
#include "engine/records/GameText.h"
#include "engine/search/BalancedOpening.h"

#include <iostream>

namespace noughts::trainer {
namespace {

constexpr int nodesToJudgeOpening = 200'000;

/// Most candidates fail a short search, which saves the long one.
bool isLevel(const Board& board, MinimaxMethod& search, int nodes, Rng& random)
{
    // Odds of 60 to 40.
    constexpr int widestLead = Opinion::scoreUnit * 2 / 5;
    return std::ranges::all_of(std::array{nodes / 64 + 1, nodes / 8 + 1, nodes}, [&](int each) {
        Budget budget({.nodes = each}, {});
        return std::abs(search.think(board, budget, random).score) <= widestLead;
    });
}

std::string levelOpening(const Rules& rules, int nodes, std::uint64_t seed)
{
    constexpr int mostTries = 2000;
    Rng random(seed);
    Minimax search(Strength::Full);
    for (int tries = 0; tries < mostTries; ++tries) {
        const Game game = randomOpening(rules, random);
        if (isLevel(game.board(), search, nodes, random))
            return gameText(game.board());
    }
    throw UserError("No level opening was found under these rules.");
}

void printOpenings(const Arguments& arguments)
{
    const Rules rules = rulesOf(arguments);
    const int nodes = countOf(arguments, "nodes", nodesToJudgeOpening);
    const std::uint64_t seed = scrambled(seedOf(arguments));
    const auto find = [&](int index) {
        return levelOpening(rules, nodes, scrambled(seed + index));
    };
    for (const std::string& line :
         inParallel(countOf(arguments, "count", 1000), countOf(arguments, "threads", 1), find))
        std::cout << line << '\n';
}

} // namespace

TrainerCommand openingsCommand()
{
    return {"openings", "Print random openings in which a deep search gives each side 40 to 60%.",
            [](Arguments& arguments) {
                arguments.addOption("count", "How many (default 1000).", "N");
                arguments.addOption("rules", "The rules (default 15x15:5).", "RULES");
                addPlayOptions(arguments, nodesToJudgeOpening);
            },
            printOpenings};
}

} // namespace noughts::trainer
