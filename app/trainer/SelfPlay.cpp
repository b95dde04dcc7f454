#include "app/trainer/SelfPlay.h"

#include "engine/records/GameText.h"

#include <cmath>
#include <sstream>

namespace noughts {

float PracticeGame::valueOf(int score)
{
    const float logit = std::clamp(static_cast<float>(score) / Opinion::scoreUnit, -20.F, 20.F);
    return 1 / (1 + std::exp(-logit));
}

bool PracticeGame::isPlain() const
{
    const Board& board = game.board();
    return board.setup() == Setup() &&
           (board.rules().allowsPassing() || std::ranges::count(board.moves(), passMove) == 0);
}

std::string PracticeGame::text() const
{
    std::string line = gameText(game.board()) + '\t' + std::to_string(openingLength);
    for (const Opinion& opinion : opinions)
        line += ' ' + cellName(opinion.move) + ' ' + std::to_string(opinion.score);
    return line;
}

PracticeGame PracticeGame::fromText(const std::string& line)
{
    const auto refusal = [&] {
        return std::invalid_argument("this is not a game of self-play: " + line.substr(0, 60));
    };
    const std::size_t tab = std::min(line.find('\t'), line.size());
    PracticeGame practice{Game(), -1, {}};
    try {
        practice.game = readGameText(line.substr(0, tab)).game;
    } catch (const RecordError&) {
        throw refusal();
    }
    std::istringstream rest(line.substr(tab));
    rest >> practice.openingLength;
    std::string move;
    for (int score = 0; rest >> move >> score && readCell(move);)
        practice.opinions.push_back({*readCell(move), score});
    if (practice.openingLength < 0 ||
        practice.openingLength + std::ssize(practice.opinions) != practice.game.length())
        throw refusal();
    return practice;
}

std::vector<float> PracticeGame::values(float hindsight) const
{
    const auto count = static_cast<int>(opinions.size());
    std::vector<float> values(count);
    for (int index = count - 1; index >= 0; --index) {
        const auto [move, score, pliesToEnd] = opinions[index];
        values[index] = valueOf(score);
        const bool wasPlayed = game.moves()[openingLength + index] == move;
        if (index + 1 < count && wasPlayed && std::abs(score) <= highestGuess)
            values[index] += hindsight * (1 - values[index + 1] - values[index]);
    }
    return values;
}

} // namespace noughts
