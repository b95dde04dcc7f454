// Learns the network from self-play. docs/search.md says how it is run.

#include "app/options/Arguments.h"
#include "app/trainer/Learner.h"
#include "app/wording/UserError.h"
#include "engine/search/Hash.h"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <thread>

using namespace noughts;

namespace {

/// Each game has its own seed, so the result does not depend on the number of threads.
std::vector<PracticeGame> playGames(const Network& network, int count, const Limits& limits,
                                    std::uint64_t seed)
{
    std::vector<PracticeGame> games(count);
    std::atomic<int> next = 0;
    std::vector<std::jthread> threads(limits.threads);
    for (std::jthread& thread : threads) {
        thread = std::jthread([&] {
            for (int game = next++; game < count; game = next++)
                games[game] = playPracticeGame(network, *limits.nodes, scrambled(seed + game));
        });
    }
    threads.clear();
    return games;
}

void readWeights(const std::filesystem::path& path, Learner& learner)
{
    std::ifstream file(path);
    std::vector<std::int16_t> stored;
    for (std::int16_t value = 0; file >> value; file.ignore())
        stored.push_back(value);
    if (stored.size() == Network::parameterCount)
        learner.restore(stored);
}

void writeWeights(const std::filesystem::path& path, const Learner& learner)
{
    std::ofstream file(path);
    for (int column = 0; const std::int16_t value : learner.stored())
        file << value << (++column % Network::view == 0 ? ",\n" : ",");
    file << '\n';
}

void train(const Arguments& arguments)
{
    const std::filesystem::path folder = arguments.positionals().value(0, "training").toStdString();
    const auto number = [&](const char* name, int usual) {
        return static_cast<int>(arguments.number(name, 0, INT_MAX).value_or(usual));
    };
    const Limits limits{.nodes = number("nodes", 3000),
                        .threads = std::max(1, number("threads", 1))};
    Rng random(number("seed", 1));
    Learner learner(random);
    std::vector<Lesson> lessons;
    std::uint64_t played = 0;

    std::filesystem::create_directories(folder);
    readWeights(folder / "weights.txt", learner);
    std::ifstream earlier(folder / "games.txt");
    for (std::string line; std::getline(earlier, line); ++played)
        addLessons(PracticeGame::fromText(line), lessons);

    std::ofstream record(folder / "games.txt", std::ios::app);
    for (int generation = 0; generation < number("generations", 1); ++generation) {
        const auto network = std::make_unique<Network>(learner.stored());
        for (const PracticeGame& game :
             playGames(*network, number("games", 1000), limits, random() + played)) {
            record << game.text() << '\n';
            addLessons(game, lessons);
            ++played;
        }
        record.flush();
        if (lessons.empty())
            throw UserError("There are no games to learn from.");
        // The oldest games are the weakest.
        const auto recent = std::span(lessons).subspan(lessons.size() / 3);
        const Learner::Loss loss =
            learner.learn(recent, number("lessons", 300'000), 0.003F, random);
        writeWeights(folder / "weights.txt", learner);
        std::cout << played << " games, " << lessons.size() << " positions, value loss "
                  << loss.value << ", move loss " << loss.move << '\n'
                  << std::flush;
    }
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    try {
        Arguments arguments(
            "Plays games and learns from them, going on from what the folder holds.");
        arguments.addPositional("FOLDER", "Holds games.txt and weights.txt.");
        arguments.addOption("generations", "Rounds of playing and learning.", "N");
        arguments.addOption("games", "Games in a generation.", "N");
        arguments.addOption("nodes", "Nodes for each move.", "N");
        arguments.addOption("lessons", "Positions studied in a generation.", "N");
        arguments.addOption("threads", "Games played at once.", "N");
        arguments.addSeedOption();
        arguments.parse(QCoreApplication::arguments());
        train(arguments);
    } catch (const std::exception& error) {
        std::cerr << "noughts-train: " << error.what() << '\n';
        return 2;
    }
}
