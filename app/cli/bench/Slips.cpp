#include "app/cli/bench/Slips.h"

#include "engine/games/rows/patterns/PatternBoard.h"

namespace noughts {
namespace {

Cell choiceOf(Searcher& player, const Board& board, Rng& random)
{
    return player.search(board, {.nodes = 2'000}, random, {}).move;
}

Cell cellAround(Cell centre, int reach, Rng& random)
{
    return {centre.column - reach + randomBelow(2 * reach + 1, random),
            centre.row - reach + randomBelow(2 * reach + 1, random)};
}

Cell centreOf(const Rules& rules)
{
    return {rules.width() / 2, rules.height() / 2};
}

int stepsBetween(Cell first, Cell second)
{
    return std::max(std::abs(first.column - second.column), std::abs(first.row - second.row));
}

/// The last mover's last three marks make the shape, unless a cell was refused.
std::optional<Board> scatterAroundThree(ThreeKind kind, Rng& random)
{
    Board board(Rules::gomoku());
    const Cell first = cellAround(centreOf(board.rules()), 4, random);
    const Direction direction = pickAny(lineDirections, random);
    std::vector<Cell> moves(randomBelow(10, random));
    std::ranges::generate(moves, [&] { return cellAround(first, 3, random); });
    for (const int step : {0, kind == ThreeKind::Broken ? 1 + randomBelow(2, random) : 1}) {
        moves.push_back(stepped(first, direction, step));
        moves.push_back(cellAround(first, 3, random));
    }
    moves.push_back(stepped(first, direction, kind == ThreeKind::Broken ? 3 : 2));
    for (const Cell move : moves) {
        if (board.play(move))
            return std::nullopt;
    }
    return board;
}

bool stopsForks(PatternBoard& patterns, Cell move)
{
    patterns.play(spotOf(move));
    const bool stops = patterns.spots(patterns.toMove(), Threat::Forks).isEmpty();
    patterns.undo();
    return stops;
}

bool callsForBlock(PatternBoard& patterns, const Board& board)
{
    if (board.isOver())
        return false;
    patterns.setUp(board.moves());
    const Mark attacker = opponent(board.toMove());
    return patterns.spots(attacker, Threat::Wins).isEmpty() &&
           !patterns.spots(attacker, Threat::Forks).isEmpty() &&
           patterns.spots(board.toMove(), Threat::Forces).isEmpty() &&
           std::ranges::any_of(board.freeCells(),
                               [&](Cell cell) { return stopsForks(patterns, cell); });
}

} // namespace

std::vector<Board> openThrees(ThreeKind kind, int count)
{
    Rng random(1);
    PatternBoard patterns(Rules::gomoku());
    std::vector<Board> positions;
    while (std::ssize(positions) < count) {
        const auto board = scatterAroundThree(kind, random);
        if (board && callsForBlock(patterns, *board))
            positions.push_back(*board);
    }
    return positions;
}

double stoppedPercent(Searcher& player, const std::vector<Board>& positions)
{
    Rng random(1);
    PatternBoard patterns(Rules::gomoku());
    double stopped = 0;
    for (const Board& board : positions) {
        patterns.setUp(board.moves());
        stopped += static_cast<int>(stopsForks(patterns, choiceOf(player, board, random)));
    }
    return 100 * stopped / static_cast<double>(positions.size());
}

double middleOpeningPercent(Searcher& player, const Rules& rules, int count)
{
    Rng random(1);
    int inMiddle = 0;
    for (int sample = 0; sample < count; ++sample) {
        const Cell move = choiceOf(player, Board(rules), random);
        inMiddle += static_cast<int>(stepsBetween(move, centreOf(rules)) <= 2);
    }
    return 100.0 * inMiddle / count;
}

double nearReplyPercent(Searcher& player, const Rules& rules, int count)
{
    Rng random(1);
    int nearby = 0;
    for (int sample = 0; sample < count; ++sample) {
        Board board(rules);
        const Cell first = cellAround(centreOf(rules), 2, random);
        std::ignore = board.play(first);
        nearby += static_cast<int>(stepsBetween(choiceOf(player, board, random), first) <= 2);
    }
    return 100.0 * nearby / count;
}

} // namespace noughts
