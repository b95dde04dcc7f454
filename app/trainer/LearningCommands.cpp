#include "app/trainer/Batch.h"
#include "app/trainer/Commands.h"
#include "app/trainer/Options.h"
#include "app/trainer/Parallel.h"
#include "app/wording/UserError.h"
#include "engine/game/Hash.h"

#include <cmath>
#include <iostream>
#include <list>

namespace noughts::trainer {
namespace {

constexpr int practiceNodes = 1000;
constexpr auto weightsHelp =
    "A weight file, or small or large (the default) for a built-in network.";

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

void play(const Arguments& arguments)
{
    const SearchProfile profile = profileOf(arguments.text("weights"));
    const int count = countOf(arguments, "games", 1000);
    const int nodes = countOf(arguments, "nodes", practiceNodes);
    const std::uint64_t seed = scrambled(seedOf(arguments));
    const auto playGame = [&](int game) {
        return playPracticeGame(practiceRules(game, count), profile, nodes, scrambled(seed + game))
            .text();
    };
    for (const std::string& line : inParallel(count, countOf(arguments, "threads", 1), playGame))
        std::cout << line << '\n';
}

/// Gives the samples of some games over and over, well mixed.
class Shuffler {
public:
    Shuffler(std::vector<std::string> games, std::uint64_t seed)
        : m_games(std::move(games)), m_random(seed)
    {
    }

    std::vector<Sample> take(std::size_t count)
    {
        // A game's positions are alike, so each batch is drawn from those of many.
        constexpr std::size_t batchesInPool = 400;
        while (m_pool.size() < batchesInPool * count)
            addNextGame();
        std::vector<Sample> samples;
        while (samples.size() < count) {
            std::swap(m_pool[m_random() % m_pool.size()], m_pool.back());
            samples.push_back(std::move(m_pool.back()));
            m_pool.pop_back();
        }
        return samples;
    }

private:
    void addNextGame()
    {
        if (m_next == m_games.size() && m_pool.empty())
            throw UserError("There are no positions to learn from.");
        m_next %= m_games.size();
        std::swap(m_games[m_next], m_games[m_next + m_random() % (m_games.size() - m_next)]);
        const auto practice = PracticeGame::fromText(m_games[m_next++]);
        forEachExample(practice, boardFor(practice.game.rules()),
                       [this](const Example& example) { m_pool.emplace_back(example); });
    }

    PatternBoard& boardFor(const Rules& rules)
    {
        const auto found = std::ranges::find(m_boards, rules, &PatternBoard::rules);
        return found == m_boards.end() ? m_boards.emplace_back(rules) : *found;
    }

    std::vector<std::string> m_games;
    std::size_t m_next = 0;
    Rng m_random;
    std::list<PatternBoard> m_boards;
    std::vector<Sample> m_pool;
};

void batches(const Arguments& arguments)
{
    Shuffler shuffler(gamesOf(arguments), seedOf(arguments));
    const int size = countOf(arguments, "size", 512);
    for (int left = countOf(arguments, "batches", 1); left > 0 && std::cout; --left)
        writeBatch(shuffler.take(size), std::cout);
}

void judge(const Arguments& arguments)
{
    constexpr float thousandths = 1000;
    const SearchProfile profile = profileOf(arguments.text("weights"));
    std::vector<Sample> samples;
    Column scores;
    Column surprises;
    std::vector<RatedMove> moves;
    for (const std::string& line : gamesOf(arguments)) {
        const auto practice = PracticeGame::fromText(line);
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
    writeBatch(samples, std::cout);
    writeColumn(scores, std::cout);
    writeColumn(surprises, std::cout);
}

} // namespace

TrainerCommand playCommand()
{
    return {"play", "Print games of self-play under a mix of rules, one a line.",
            [](Arguments& arguments) {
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
                arguments.addPositional("GAMES...", "Files that play has written.");
                arguments.addOption("batches", "How many (default 1).", "N");
                arguments.addOption("size", "Positions in each (default 512).", "N");
                arguments.addOption("seed", "Another gives another order (default 1).", "N");
            },
            batches};
}

TrainerCommand judgeCommand()
{
    return {"judge",
            "Write all their positions as one batch, then the engine's scores and surprises.",
            [](Arguments& arguments) {
                arguments.addPositional("GAMES...", "Files that play has written.");
                arguments.addOption("weights", weightsHelp, "FILE");
            },
            judge};
}

} // namespace noughts::trainer
