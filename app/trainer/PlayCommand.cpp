#include "app/trainer/Commands.h"
#include "app/trainer/Options.h"
#include "app/trainer/Parallel.h"
#include "engine/game/Hash.h"

#include <iostream>

namespace noughts::trainer {
namespace {

constexpr int practiceNodes = 1000;

void play(const Arguments& arguments)
{
    const Practice practice = subjectOf(arguments).practice(arguments.text("weights"));
    const int count = countOf(arguments, "games", 1000);
    const int nodes = countOf(arguments, "nodes", practiceNodes);
    const std::uint64_t seed = scrambled(seedOf(arguments));
    const auto playGame = [&](int game) {
        std::string lines;
        for (const PracticeGame& each : practice(game, count, nodes, scrambled(seed + game)))
            lines += each.text() + '\n';
        return lines;
    };
    for (const std::string& lines : inParallel(count, countOf(arguments, "threads", 1), playGame))
        std::cout << lines;
}

} // namespace

TrainerCommand playCommand()
{
    return {
        "play", "Print games of self-play under a mix of rules, and their branches, one a line.",
        [](Arguments& arguments) {
            arguments.addOption("rules", "Any that the network plays (default 15x15:5).", "RULES");
            arguments.addOption("weights",
                                "A weight file, or a built-in network: large (the default) or, for "
                                "five in a row, small.",
                                "FILE");
            arguments.addOption("games", "How many (default 1000).", "N");
            addPlayOptions(arguments, practiceNodes);
        },
        play};
}

} // namespace noughts::trainer
