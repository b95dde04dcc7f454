#include "app/cli/Stopwatch.h"
#include "app/cli/bench/Benchmarks.h"
#include "engine/games/rows/nnue/Kernels.h"
#include "engine/records/GameText.h"
#include "engine/search/Level.h"

namespace noughts {
namespace {

/// Nanoseconds to play a move, check for a win and take it back, on boards about a third full.
double refereeCost(const Rules& rules)
{
    constexpr int moves = 2'000'000;
    constexpr int boards = 50;
    Rng random(1);
    double seconds = 0;
    for (int sample = 0; sample < boards; ++sample) {
        Board board(rules);
        while (board.ply() < rules.cellCount() / 3) {
            if (!board.play(pickAny(board.freeCells(), random)) && board.isOver())
                board.takeBack();
        }
        // As many cells on either board, so that branch prediction favours neither.
        std::vector<Cell> cells = board.freeCells();
        std::ranges::shuffle(cells, random);
        cells.resize(30);
        seconds += secondsFor([&] {
            for (int move = 0; move < moves / boards; ++move) {
                if (!board.play(cells[move % cells.size()]))
                    board.takeBack();
            }
        });
    }
    return seconds * 1e9 / moves;
}

double firstMoveMilliseconds()
{
    constexpr int repeats = 200;
    Rng random(1);
    return 1e3 / repeats * secondsFor([&] {
               for (int repeat = 0; repeat < repeats; ++repeat)
                   makeSearcher(Level::Best)
                       ->search(Board(), {.time = Limits::usualTime}, random, {});
           });
}

double nodesPerSecond(Level level, std::uint64_t nodes, const std::string& rules = "15x15:5")
{
    const Game game = readGameText(rules + " h8 i9 j7 h7 f11 i8").game;
    Rng random(1);
    std::uint64_t searched = 0;
    const double seconds = secondsFor([&] {
        searched = makeSearcher(level)->search(game.board(), {.nodes = nodes}, random, {}).nodes;
    });
    return static_cast<double>(searched) / seconds;
}

} // namespace

void benchSpeed(const BenchReport& report)
{
    report("best, first move on 3x3:3", firstMoveMilliseconds(), "ms");
    const double small = refereeCost({7, 7, 5});
    const double large = refereeCost({26, 26, 5});
    report("move and win check, 7x7:5", small, "ns");
    report("move and win check, 26x26:5", large, "ns");
    report("move and win check, 26x26 over 7x7", large / small, "ratio");
    const double plain = nodesPerSecond(Level::Best, 1'000'000);
    report(QString("best, 15x15:5, with ") + kernels::instructionSet(), plain, "nodes/s");
    for (const char* rules : {"15x15:5:renju", "15x15:5:caro"})
        report(QString("best, %1 over 15x15:5").arg(rules),
               nodesPerSecond(Level::Best, 1'000'000, rules) / plain, "ratio");
    kernels::useVectors(false);
    const double scalar = nodesPerSecond(Level::Best, 1'000'000);
    kernels::useVectors(true);
    report("best, 15x15:5, without vectors", scalar, "nodes/s");
    report("mcts, 15x15:5", nodesPerSecond(Level::Mcts, 10'000), "playouts/s");
}

} // namespace noughts
