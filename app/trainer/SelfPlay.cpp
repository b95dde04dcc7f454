#include "app/trainer/SelfPlay.h"

#include "engine/records/GameText.h"
#include "engine/search/BalancedOpening.h"
#include "engine/search/Instinct.h"

#include <sstream>

namespace noughts {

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
    if (!isRowGame(practice.game.rules()))
        throw refusal();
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

Rules practiceRules(int game, int count)
{
    constexpr std::array<std::pair<int, const char*>, 11> percentages{{{43, "15x15:5"},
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

PracticeGame playPracticeGame(const Rules& rules, const SearchProfile& profile, std::uint64_t nodes,
                              std::uint64_t seed)
{
    // Now and then a hasty move is played, so that the samples include its punishment.
    constexpr int hastyPercent = 3;

    Rng random(seed);
    RowMinimax minimax(profile);
    PracticeGame practice{balancedOpening(rules, minimax, random), 0, {}};
    Game& game = practice.game;
    practice.openingLength = game.length();
    while (!game.board().isOver() && game.length() < PracticeGame::mostPlies) {
        Budget budget({.nodes = nodes}, {});
        const Opinion opinion = minimax.think(game.board(), budget, random);
        practice.opinions.push_back(opinion);
        const bool isHasty = randomBelow(100, random) < hastyPercent &&
                             std::abs(opinion.score) < AlphaBeta::leastWin;
        if (!isHasty || game.play(naturalMove(game.board(), 55, random)))
            std::ignore = game.play(opinion.move);
    }
    return practice;
}

} // namespace noughts
