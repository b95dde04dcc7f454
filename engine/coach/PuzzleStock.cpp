#include "engine/coach/PuzzleStock.h"

#include "engine/records/GameText.h"

#include <charconv>
#include <tuple>
#include <utility>

namespace noughts::puzzleStock {
namespace {

struct Stocked {
    /// The position, a tab and the solution.
    std::string_view moves;
    int rating = 0;

    Game position() const { return readGameText(moves.substr(0, moves.find('\t'))).game; }
};

std::vector<Stocked> stockFor(const Rules& rules)
{
    const std::string start = rulesText(rules) + ' ';
    std::vector<Stocked> stock;
    std::string_view rest(reinterpret_cast<const char*>(builtInHardPuzzles().data()),
                          builtInHardPuzzles().size());
    for (auto end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
        if (rest.starts_with(start)) {
            const auto tab = rest.rfind('\t', end);
            Stocked& entry = stock.emplace_back(Stocked{rest.substr(0, tab)});
            std::from_chars(&rest[tab + 1], &rest[end], entry.rating);
        }
        rest.remove_prefix(end + 1);
    }
    return stock;
}

Puzzle puzzleOf(const Stocked& entry, Symmetry symmetry)
{
    const Game solved = readGameText(entry.moves).game;
    const Rules& rules = solved.rules();
    const int start = entry.position().length();
    Game game(rules);
    std::vector<Cell> solution;
    for (const Cell move : solved.moves()) {
        const Cell image = symmetry.imageOf(move, {rules.width() - 1, rules.height() - 1});
        if (game.length() < start)
            std::ignore = game.play(image);
        else
            solution.push_back(image);
    }
    // The win is not proved to be the shortest, so any other will do.
    return {Puzzle::Theme::LongWin, game, assessmentOf({Value::Win, solution.front()}),
            continuationOf(game.board(), solution), entry.rating};
}

} // namespace

std::optional<Puzzle> pick(const Rules& rules, const PuzzleWish& wish, Rng& random)
{
    constexpr int reach = 120;
    if (wish.plies || wish.theme != Puzzle::Theme::LongWin || wish.rating < leastRating)
        return std::nullopt;
    std::vector<Stocked> stock = stockFor(rules);
    if (stock.empty())
        return std::nullopt;
    // Beyond the hard end, the hardest will do.
    const int wanted =
        std::min(wish.rating, std::ranges::max(stock, {}, &Stocked::rating).rating - reach);
    const auto distance = [wanted](const Stocked& entry) {
        return std::abs(entry.rating - wanted);
    };
    std::erase_if(stock, [&](const Stocked& entry) { return distance(entry) > reach; });
    if (stock.empty())
        return std::nullopt;
    const std::vector<Symmetry> symmetries = rules.symmetries();
    const auto appeal = [&](const Stocked& entry) {
        const std::uint64_t key = entry.position().board().canonicalKey(symmetries);
        const auto since =
            std::ranges::find(wish.seen.rbegin(), wish.seen.rend(), key) - wish.seen.rbegin();
        return std::pair(since, distance(entry) <= reach / 2);
    };
    const Stocked chosen = pickBest(std::move(stock), appeal, random);
    return puzzleOf(chosen, pickAny(symmetries, random));
}

std::vector<Puzzle> all(const Rules& rules)
{
    std::vector<Puzzle> puzzles;
    std::ranges::transform(stockFor(rules), std::back_inserter(puzzles),
                           [](const Stocked& entry) { return puzzleOf(entry, {}); });
    return puzzles;
}

std::string lineOf(const Puzzle& puzzle)
{
    std::string line = gameText(puzzle.game.board());
    for (char separator = '\t'; const Cell move : puzzle.solution.cells())
        line += std::exchange(separator, ' ') + cellName(move);
    return line + '\t' + std::to_string(puzzle.rating);
}

} // namespace noughts::puzzleStock
