#include "app/trainer/Commands.h"
#include "app/trainer/Options.h"
#include "app/trainer/ultimate/Column.h"
#include "app/trainer/ultimate/UltimateSubject.h"
#include "app/wording/UserError.h"
#include "engine/games/ultimate/Accumulator.h"

#include <cmath>
#include <iostream>

namespace noughts::trainer {
namespace {

using ultimate::Position;

struct UltimateSample {
    Position position;
    float value;
};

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

PracticeGame practiceOf(const std::string& line)
{
    PracticeGame practice = PracticeGame::fromText(line);
    if (!ultimateSubject().plays(practice.game.rules()) || !practice.isPlain())
        throw UserError("This is not a game of Ultimate from an empty board: " +
                        QString::fromStdString(line.substr(0, 60)));
    return practice;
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

/// Draws each batch from the samples of many games, since a game's positions are alike.
void batches(const Arguments& arguments)
{
    std::vector<std::string> games = gamesOf(arguments);
    const std::size_t size = countOf(arguments, "size", 512);
    const std::vector<Symmetry> symmetries = gridSymmetries(true);
    Rng random(seedOf(arguments));
    std::vector<UltimateSample> pool;
    std::size_t next = 0;
    for (int count = countOf(arguments, "batches", 1); std::cout && count > 0; --count) {
        // Each game is taken once, in any order, before any is taken again.
        while (pool.size() < 400 * size) {
            if (next == games.size() && pool.empty())
                throw UserError("There are no positions to learn from.");
            next %= games.size();
            std::swap(games[next], games[next + random() % (games.size() - next)]);
            addSamples(practiceOf(games[next++]), pickAny(symmetries, random), pool);
        }
        std::vector<UltimateSample> samples;
        while (samples.size() < size) {
            std::swap(pool[random() % pool.size()], pool.back());
            samples.push_back(pool.back());
            pool.pop_back();
        }
        writeUltimateBatch(samples, std::cout);
    }
}

void judge(const Arguments& arguments)
{
    const auto network = ultimateNetworkOf(arguments.text("weights"));
    std::vector<UltimateSample> samples;
    for (const std::string& line : gamesOf(arguments))
        addSamples(practiceOf(line), {}, samples);
    Column scores;
    for (const UltimateSample& sample : samples)
        scores.push_back(ultimate::Accumulator(*network, sample.position).score());
    writeUltimateBatch(samples, std::cout);
    writeColumn(scores, std::cout);
}

} // namespace

TrainerCommand batchesCommand()
{
    return {"batches", "Write random positions from games of Ultimate in binary, for the learner.",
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
    return {"judge", "Write all their positions as one batch, then what the engine says of them.",
            [](Arguments& arguments) {
                arguments.addPositional("GAMES...", "Files that play has written.");
                arguments.addOption("weights", "A weight file instead of the built-in one.",
                                    "FILE");
            },
            judge};
}

} // namespace noughts::trainer
