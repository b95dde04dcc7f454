#include "engine/coach/Rating.h"

#include "engine/search/Solver.h"

#include <cmath>
#include <unordered_map>

namespace noughts {
namespace {

/// Tells whether a player could have done better. Its work is limited, however many rounds it sees.
class Hindsight {
public:
    bool isBlameless(const RatedRound& round)
    {
        const bool isDraw = round.result == Result::Draw;
        if (isDraw && !isSmall(round.game.rules()))
            return true;
        Game game = round.game;
        for (int ply = 0; ply <= round.game.cursor(); ++ply) {
            game.seek(ply);
            const Board& board = game.board();
            if (board.isOver())
                break;
            const Value value =
                board.toMove() == round.side ? valueOf(board) : reversed(valueOf(board));
            if (isDraw ? value == Value::Win : value != Value::Loss)
                return false;
            // Best does not give back a game that it has won from the start.
            if (!isDraw && round.opponent == Level::Best)
                break;
        }
        return true;
    }

private:
    Value valueOf(const Board& board)
    {
        constexpr std::uint64_t nodes = 20'000;
        constexpr std::uint64_t mostNodes = 1'000'000;
        const auto [known, isNew] =
            m_values.try_emplace(board.canonicalKey(board.rules().symmetries()), Value::Unknown);
        if (isNew && (m_nodesSpent < mostNodes || board.ply() == 0)) {
            // The value is shared between rounds, so it must not depend on repetitions.
            const Board alone = board.rules().traits().removesMarks
                                    ? Board(board.rules(), board.position())
                                    : board;
            Budget budget({.nodes = nodes}, {});
            known->second = m_solver.solve(alone, budget).value;
            m_nodesSpent += budget.nodes();
        }
        return known->second;
    }

    Solver m_solver;
    std::uint64_t m_nodesSpent = 0;
    std::unordered_map<std::uint64_t, Value> m_values;
};

} // namespace

Rating Rating::after(double opponent, double points) const
{
    constexpr double firstStep = 160;
    constexpr double leastStep = 40;
    constexpr double lowest = 100;
    const double expected = 1 / (1 + std::pow(10, (opponent - value) / 400));
    const double step = std::max(leastStep, firstStep / (1 + results / 4.0));
    return {std::max(lowest, value + step * (points - expected)), results + 1};
}

int ratingOf(Level level, const Rules& rules)
{
    // In the order of allLevels, from `noughts-cli bench ladder` on 3x3, 6x6:4 and 15x15. A level
    // that was not measured on a board has the rating of the one below it.
    using Ratings = std::array<int, allLevels.size()>;
    constexpr Ratings ofShortLadder{190, 400, 530, 620, 670, 670, 670, 670, 670, 670, 710, 690};
    constexpr Ratings ofMiddleLadder{190,  400,  620,  620,  860,  1040,
                                     1180, 1280, 1280, 1280, 1630, 1280};
    constexpr Ratings ofLongLadder{0,    400,  780,  540,  1040, 1390,
                                   1770, 2250, 2670, 2960, 3240, 1630};

    const std::vector<Level> ladder = ladderFor(rules);
    const auto has = [&](Level step) { return std::ranges::count(ladder, step) > 0; };
    const Ratings& ofShorter =
        has(Level::Novice) && has(Level::Medium) ? ofMiddleLadder : ofShortLadder;
    const Ratings& ratings = has(Level::Champion) ? ofLongLadder : ofShorter;
    return ratings.at(std::ranges::find(allLevels, level) - allLevels.begin());
}

std::vector<double> ratingsOver(std::span<const RatedRound> rounds)
{
    Hindsight hindsight;
    Rating rating;
    std::vector<double> all{rating.value};
    for (const RatedRound& round : rounds) {
        const Mark winner = winnerOf(round.result);
        rating = rating.after(ratingOf(round.opponent, round.game.rules()),
                              winner == Mark::None ? 0.5 : static_cast<int>(winner == round.side));
        if (rating.value < all.back() && hindsight.isBlameless(round))
            rating.value = all.back();
        all.push_back(rating.value);
    }
    return all;
}

} // namespace noughts
