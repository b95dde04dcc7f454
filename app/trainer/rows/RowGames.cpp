#include "app/trainer/rows/RowGames.h"

#include "engine/games/rows/minimax/AlphaBeta.h"
#include "engine/games/rows/patterns/Tactics.h"
#include "engine/search/BalancedOpening.h"

#include <cmath>

namespace noughts {
namespace {

constexpr int branchPercent = 70;
/// A search's lines are long, so most branches go on by the network's policy before they are
/// searched.
constexpr int wanderingPercent = 70;
constexpr int furtherPercent = 85;
/// Of the policy. A branch's first move is bolder than those that follow it.
constexpr float branchingTemperature = 1.6F;
constexpr float wanderingTemperature = 0.9F;
/// Odds of 55 to 1. Most games end there, but some are played out to teach how.
constexpr int decidedLead = 4 * Opinion::scoreUnit;
constexpr int playedOutPercent = 25;
/// Games that get this far are mostly dull draws, so they are thinned out.
constexpr int longGame = 40;
constexpr int thinningPercent = 2;

class BranchingGame {
public:
    BranchingGame(const RowRules& rules, const SearchProfile& profile, std::uint64_t seed)
        : m_search(rules, profile, m_table),
          m_board(rules),
          m_evaluation(profile.makeEvaluation(m_board)),
          m_random(seed)
    {
    }

    std::vector<PracticeGame> play(std::uint64_t nodes)
    {
        const Game opening = levelOpening();
        const bool isPlayedOut = happens(playedOutPercent);
        std::vector<PracticeGame> games{{opening, opening.length(), {}}};
        for (Game before = opening; addMove(games.front(), nodes); before = games.front().game) {
            const Opinion best = games.front().opinions.back();
            const int lead = std::abs(best.score);
            if (lead < decidedLead && happens(branchPercent) &&
                stray(before, spotOf(best.move), branchingTemperature))
                games.push_back(branchFrom(before, nodes));
            const Game& game = games.front().game;
            if ((isPlayedOut ? isWonOnSight(game) : lead >= decidedLead) ||
                (game.length() >= longGame && happens(thinningPercent)))
                break;
        }
        std::erase_if(games, [](const PracticeGame& each) { return each.opinions.empty(); });
        return games;
    }

private:
    bool happens(int percent) { return randomBelow(100, m_random) < percent; }

    bool isWonOnSight(const Game& game)
    {
        if (game.board().isOver())
            return true;
        m_board.setUp(game.moves());
        return static_cast<bool>(winOnSight(m_board));
    }

    AlphaBeta::Finding think(const Game& game, std::uint64_t nodes)
    {
        m_table.prepare(1 << 19);
        Budget budget({.nodes = nodes}, {});
        return m_search.think(game.board(), budget, m_random());
    }

    /// One in a few is lopsided.
    Game levelOpening()
    {
        for (;;) {
            Game game = randomOpening(m_board.rules(), m_random);
            if (std::abs(think(game, 60).score) < Opinion::scoreUnit || happens(4))
                return game;
        }
    }

    /// False where the search has no move.
    bool addMove(PracticeGame& practice, std::uint64_t nodes)
    {
        if (practice.game.board().isOver())
            return false;
        const AlphaBeta::Finding found = think(practice.game, nodes);
        if (found.move == noSpot || practice.game.play(cellOfSpot(found.move)))
            return false;
        practice.opinions.push_back({cellOfSpot(found.move), found.score});
        return true;
    }

    /// Plays any move but `best`, the likelier the better it looks. False where there is none.
    bool stray(Game& game, Spot best, float temperature)
    {
        constexpr float rarest = 1 << 16;
        m_board.setUp(game.moves());
        std::vector<Spot> spots;
        if (winOnSight(m_board))
            return false;
        listMoves(m_board, spots);
        std::erase(spots, best);
        std::vector<RatedMove> moves;
        m_evaluation->rate(spots, moves);
        std::vector<int> totals;
        totals.reserve(moves.size());
        for (int total = 0; const RatedMove& move : moves)
            totals.push_back(total +=
                             1 + static_cast<int>(rarest * std::exp(-move.surprise / temperature)));
        if (totals.empty())
            return false;
        const auto drawn = std::ranges::upper_bound(totals, randomBelow(totals.back(), m_random));
        return !game.play(cellOfSpot(spots[drawn - totals.begin()]));
    }

    PracticeGame branchFrom(Game game, std::uint64_t nodes)
    {
        for (bool goesOn = happens(wanderingPercent); goesOn; goesOn = happens(furtherPercent)) {
            Game further = game;
            if (!stray(further, noSpot, wanderingTemperature) || isWonOnSight(further))
                break;
            game = std::move(further);
        }
        const int length = game.length();
        PracticeGame branch{std::move(game), length, {}};
        while (addMove(branch, nodes) && std::abs(branch.opinions.back().score) < decidedLead &&
               happens(55)) {
        }
        return branch;
    }

    TranspositionTable m_table;
    AlphaBeta m_search;
    PatternBoard m_board;
    std::unique_ptr<Evaluation> m_evaluation;
    Rng m_random;
};

} // namespace

std::vector<PracticeGame> playGameWithBranches(const RowRules& rules, const SearchProfile& profile,
                                               std::uint64_t nodes, std::uint64_t seed)
{
    return std::make_unique<BranchingGame>(rules, profile, seed)->play(nodes);
}

} // namespace noughts
