#include "engine/coach/PuzzleBook.h"

#include "engine/records/GameText.h"
#include "engine/search/Instinct.h"

namespace noughts::puzzleBook {
namespace {

constexpr int linesOfEachGame = pathLength + daysOfEachGame;

const std::vector<std::string_view>& bookLines()
{
    static const std::vector<std::string_view> lines = [] {
        std::vector<std::string_view> all;
        std::string_view rest(reinterpret_cast<const char*>(builtInPuzzles().data()),
                              builtInPuzzles().size());
        for (auto end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
            all.push_back(rest.substr(0, end));
            rest.remove_prefix(end + 1);
        }
        return all;
    }();
    return lines;
}

Puzzle puzzleOnLine(std::int64_t index)
{
    const std::string_view line = bookLines().at(index);
    const Game game = readGameText(line.substr(0, line.find('\t'))).game;
    const Game solved = readGameText(line).game;
    const std::span solution = solved.moves().subspan(game.length());
    if (winnerOf(solved.finalResult()) != game.board().toMove()) {
        return {Puzzle::Theme::Defence,
                game,
                assessmentOf({Value::Draw, solution.front()}),
                {{factsOf(game.board(), solution.front())}}};
    }
    const auto plies = static_cast<int>(solution.size());
    return {plies <= 4 ? Puzzle::Theme::QuickWin : Puzzle::Theme::LongWin, game,
            assessmentOf({Value::Win, solution.front(), plies, plies}),
            continuationOf(game.board(), solution)};
}

/// What a wrong move leads to. `answer` is a reply that is known to spoil it.
Attempt missed(const Board& next, std::optional<Cell> answer, Solver& solver, Budget& budget)
{
    constexpr std::uint64_t nodes = 20'000;
    if (next.isOver())
        return {};
    const Verdict verdict = budget.within(1, nodes, [&] { return solver.solve(next, budget); });
    if (verdict.value == Value::Loss)
        return {.mayStillWin = true, .isRoundabout = true};
    if (verdict.value == Value::Win)
        return {.refutation = {{factsOf(next, *verdict.move)}, next.toMove()}};
    const Cell reply = verdict.move.value_or(answer.value_or(naturalMove(next)));
    return {.refutation = {{factsOf(next, reply)}}};
}

} // namespace

std::vector<Rules> games()
{
    std::vector<Rules> all;
    for (std::size_t first = 0; first < bookLines().size(); first += linesOfEachGame) {
        const std::string_view line = bookLines()[first];
        all.push_back(readGameText(line.substr(0, line.find(' '))).game.rules());
    }
    return all;
}

bool hasPath(const Rules& rules)
{
    return std::ranges::count(games(), rules) > 0;
}

Puzzle ofPath(const Rules& rules, int number)
{
    const std::vector<Rules> all = games();
    return puzzleOnLine((std::ranges::find(all, rules) - all.begin()) * linesOfEachGame + number -
                        1);
}

Puzzle ofDay(std::int64_t julianDay)
{
    const std::int64_t count = std::ssize(bookLines()) / linesOfEachGame;
    const std::int64_t game = julianDay % count;
    // Each game is a step ahead of the one before, so that easier and harder days alternate.
    const std::int64_t turn = (julianDay / count + game) % daysOfEachGame;
    return puzzleOnLine(game * linesOfEachGame + pathLength + turn);
}

Attempt check(const Puzzle& puzzle, const Board& board, Cell move, Solver& solver, Budget& budget)
{
    const Board next = after(board, move);
    if (!puzzle.asksForWin())
        return move == puzzle.assessment.best ? Attempt{true} : missed(next, {}, solver, budget);
    if (next.isOver())
        return {winnerOf(next.outcome().result) == board.toMove()};
    const int left = puzzle.game.length() + *puzzle.assessment.verdict.plies - next.ply();
    if (left <= 0)
        return missed(next, {}, solver, budget);
    if (const auto reply = puzzle.moveAfter(next))
        return {true, reply};
    const BoundedWin found = solver.winsWithin(next, board.toMove(), left, budget);
    return found.isWin ? Attempt{true, longestDefence(next, left, solver, budget)}
                       : missed(next, found.move, solver, budget);
}

Cell longestDefence(const Board& board, int plies, Solver& solver, Budget& budget)
{
    for (int fewer = plies - 2; fewer > 0; fewer -= 2) {
        if (const BoundedWin found =
                solver.winsWithin(board, opponent(board.toMove()), fewer, budget);
            !found.isWin)
            return found.move.value_or(naturalMove(board));
    }
    return naturalMove(board);
}

} // namespace noughts::puzzleBook
