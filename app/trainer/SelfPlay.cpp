#include "app/trainer/SelfPlay.h"

#include "engine/records/GameText.h"
#include "engine/search/lines/Instinct.h"
#include "engine/search/minimax/Openings.h"

#include <sstream>

namespace noughts {
namespace {

/// Mostly gomoku, with enough of the others that their shapes are learned too.
Rules practiceRules(Rng& random)
{
    const std::array<Rules, 3> others{
        {{20, 20, 5}, {15, 15, 5, Overline::DoesNotWin}, {19, 19, 6}}};
    return randomBelow(100, random) < 10 ? pickAny(others, random) : Rules::gomoku();
}

} // namespace

std::string PracticeGame::text() const
{
    std::string line = gameText(game.board()) + '\t' + std::to_string(openingLength);
    for (const Minimax::Opinion& opinion : opinions)
        line += ' ' + cellName(opinion.move) + ' ' + std::to_string(opinion.score);
    return line;
}

PracticeGame PracticeGame::fromText(const std::string& line)
{
    PracticeGame practice{readGameText(line.substr(0, line.find('\t'))).game, 0, {}};
    std::istringstream rest(line.substr(line.find('\t')));
    rest >> practice.openingLength;
    std::string move;
    for (int score = 0; rest >> move >> score;)
        practice.opinions.push_back({readCell(move).value(), score});
    return practice;
}

PracticeGame playPracticeGame(const Network& network, std::uint64_t nodes, std::uint64_t seed)
{
    // Long games are drawn out and teach little.
    constexpr int longestGame = 90;
    // Now and then a hasty move is played, so that the lessons include its punishment.
    constexpr int hastyPercent = 6;

    Rng random(seed);
    Minimax minimax(&network);
    PracticeGame practice{balancedOpening(practiceRules(random), minimax, random), 0, {}};
    Game& game = practice.game;
    practice.openingLength = game.length();
    while (!game.board().isOver() && game.length() < longestGame) {
        Budget budget({.nodes = nodes}, {});
        const Minimax::Opinion opinion = minimax.think(game.board(), budget, random);
        practice.opinions.push_back(opinion);
        const bool isHasty = randomBelow(100, random) < hastyPercent &&
                             std::abs(opinion.score) < AlphaBeta::leastWin;
        std::ignore = game.play(isHasty ? naturalMove(game.board(), 55, random) : opinion.move);
    }
    return practice;
}

} // namespace noughts
