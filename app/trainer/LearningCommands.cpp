#include "app/trainer/Commands.h"
#include "app/trainer/Options.h"
#include "app/trainer/Parallel.h"
#include "app/wording/UserError.h"
#include "engine/game/Hash.h"

#include <iostream>

namespace noughts::trainer {
namespace {

constexpr int practiceNodes = 1000;
constexpr auto weightsHelp =
    "A weight file, or a built-in network: large (the default) or, for k in a row, small.";

/// A line for each game in the files that are named.
std::vector<std::string> gamesOf(const Arguments& arguments)
{
    std::vector<std::string> games;
    for (const QString& path : arguments.positionals()) {
        for (const QByteArray& line : contentsOf(path).split('\n')) {
            if (!line.trimmed().isEmpty())
                games.push_back(line.toStdString());
        }
    }
    return games;
}

PracticeGame practiceOf(const std::string& line, const Subject& subject)
{
    PracticeGame practice = PracticeGame::fromText(line);
    const Board& board = practice.game.board();
    const bool hasStrayPass =
        !board.rules().allowsPassing() && std::ranges::count(board.moves(), passMove) > 0;
    if (!subject.plays(board.rules()) || board.setup() != Setup() || hasStrayPass)
        throw UserError("This game is not for the network that --rules names: " +
                        QString::fromStdString(line.substr(0, 60)));
    return practice;
}

void play(const Arguments& arguments)
{
    const Subject& subject = subjectOf(arguments);
    const Contender player = subject.contender(arguments.text("weights"));
    const int count = countOf(arguments, "games", 1000);
    const int nodes = countOf(arguments, "nodes", practiceNodes);
    const std::uint64_t seed = scrambled(seedOf(arguments));
    const auto playGame = [&](int game) {
        return playPracticeGame(subject.practiceRules(game, count), *player.makeSearch(),
                                subject.haste(), nodes, scrambled(seed + game))
            .text();
    };
    for (const std::string& line : inParallel(count, countOf(arguments, "threads", 1), playGame))
        std::cout << line << '\n';
}

void batches(const Arguments& arguments)
{
    const Subject& subject = subjectOf(arguments);
    std::vector<std::string> games = gamesOf(arguments);
    Rng random(seedOf(arguments));
    std::size_t next = 0;
    // Each is given once, in any order, before any is given again.
    const auto nextGame = [&](bool hasSamples) {
        if (next == games.size() && !hasSamples)
            throw UserError("There are no positions to learn from.");
        next %= games.size();
        std::swap(games[next], games[next + random() % (games.size() - next)]);
        return practiceOf(games[next++], subject);
    };
    subject.writeBatches(nextGame, countOf(arguments, "batches", 1),
                         countOf(arguments, "size", 512), random, std::cout);
}

void judge(const Arguments& arguments)
{
    const Subject& subject = subjectOf(arguments);
    std::vector<PracticeGame> games;
    for (const std::string& line : gamesOf(arguments))
        games.push_back(practiceOf(line, subject));
    subject.writeJudged(games, arguments.text("weights"), std::cout);
}

void addRulesOption(Arguments& arguments)
{
    arguments.addOption("rules", "Any that the network plays (default 15x15:5).", "RULES");
}

} // namespace

TrainerCommand playCommand()
{
    return {"play", "Print games of self-play under a mix of rules, one a line.",
            [](Arguments& arguments) {
                addRulesOption(arguments);
                arguments.addOption("weights", weightsHelp, "FILE");
                arguments.addOption("games", "How many (default 1000).", "N");
                addPlayOptions(arguments, practiceNodes);
            },
            play};
}

TrainerCommand batchesCommand()
{
    return {"batches", "Write random positions from such games in binary, for the learner.",
            [](Arguments& arguments) {
                addRulesOption(arguments);
                arguments.addPositional("GAMES...", "Files that play has written.");
                arguments.addOption("batches", "How many (default 1).", "N");
                arguments.addOption("size", "Positions in each (default 512).", "N");
                arguments.addOption("seed", "Another gives another order (default 1).", "N");
            },
            batches};
}

TrainerCommand judgeCommand()
{
    return {"judge", "Write all their positions as one batch, then what the engine says of them.",
            [](Arguments& arguments) {
                addRulesOption(arguments);
                arguments.addPositional("GAMES...", "Files that play has written.");
                arguments.addOption("weights", weightsHelp, "FILE");
            },
            judge};
}

} // namespace noughts::trainer
