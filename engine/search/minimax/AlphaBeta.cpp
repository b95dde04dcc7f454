#include "engine/search/minimax/AlphaBeta.h"

#include "engine/search/Hash.h"
#include "engine/search/patterns/Tactics.h"

#include <algorithm>
#include <cmath>

namespace noughts {
namespace {

using Bound = TranspositionTable::Bound;

constexpr int infinity = AlphaBeta::winScore + 1;
constexpr int deepest = 100;
constexpr float eighths = 8;

// These were tuned together by SPSA, over 2,000 games of self-play at 15,000 nodes a move.

/// The forcing moves that a leaf may try.
constexpr int forcingMoves = 8;
/// What a move costs, in plies, where it is one of the few answers to a threat.
constexpr float defenceCost = 0.4F;
/// A later move is searched this many plies less for each unit of its surprise.
constexpr float reductionPerSurprise = 1.35F;
/// It is skipped where that leaves less than this.
constexpr float leastReducedDepth = -1.15F;
/// A node is not searched where its score is this far past the window, for each ply of depth.
constexpr float futilityPerPly = 93;
constexpr float razorPerPly = 185;

/// After this many losing moves, and one more for each ply of depth, a node is given up as bad.
constexpr int mostDefences = 10;

float reductionOf(const RatedMove& move)
{
    return reductionPerSurprise * std::max(0.0F, move.surprise - 0.7F);
}

bool settles(const TranspositionTable::Entry& known, float depth, int alpha, int beta)
{
    const bool isAbove = known.score >= beta && known.bound >= Bound::Lower;
    const bool isBelow =
        known.score <= alpha && (known.bound == Bound::Upper || known.bound == Bound::Exact);
    if ((isAbove && known.score >= AlphaBeta::leastWin) ||
        (isBelow && known.score <= -AlphaBeta::leastWin))
        return true;
    return (isAbove || isBelow) && beta == alpha + 1 &&
           known.depth >= static_cast<int>(eighths * depth);
}

} // namespace

AlphaBeta::AlphaBeta(const Rules& rules, const Network& network, TranspositionTable& table)
    : m_board(rules), m_evaluator(network, m_board), m_table(table), m_frames(rules.cellCount() + 1)
{
}

AlphaBeta::Finding AlphaBeta::think(const Board& board, Budget& budget, std::uint64_t seed)
{
    m_budget = &budget;
    m_board.setUp(board.moves());
    if (const ForcedWin win = winOnSight(m_board))
        return {win.move, winIn(win.plies)};
    std::vector<Spot> spots;
    if (!listDefences(m_board, spots)) {
        m_board.activeSpots().forEach([&](Spot spot) { spots.push_back(spot); });
    } else if (spots.empty()) {
        const SpotSet& wins = m_board.spots(opponent(board.toMove()), PatternBoard::Wins);
        return wins.isEmpty()
                   ? Finding{m_board.spots(opponent(board.toMove()), PatternBoard::Forks).first(),
                             -winIn(4)}
                   : Finding{wins.first(), -winIn(2)};
    }
    if (spots.empty())
        return {};

    std::vector<RatedMove> moves;
    m_evaluator.rate(spots, moves);
    std::ranges::sort(moves, {}, [seed](const RatedMove& move) {
        return std::pair(move.surprise, scrambled(seed + move.spot));
    });
    Finding best{moves.front().spot, m_evaluator.score()};
    // Once the end is in sight, a few more plies look for a quicker win or a longer defence.
    int spareDepths = 4;
    for (int depth = 1; depth <= deepest && spareDepths > 0 && !budget.isExhausted(); ++depth) {
        searchRoot(moves, best, depth);
        if (moves.size() == 1 || std::abs(best.score) >= leastWin)
            --spareDepths;
    }
    return best;
}

void AlphaBeta::searchRoot(std::vector<RatedMove>& moves, Finding& best, int depth)
{
    constexpr int firstWindow = 40;
    const bool isSettled = depth > 3 && std::abs(best.score) < leastWin;
    for (int window = isSettled ? firstWindow : 2 * infinity;; window *= 4) {
        const int floor = std::max(best.score - window, -infinity);
        Node node{static_cast<float>(depth), floor, std::min(best.score + window, infinity)};
        for (int number = 0; number < std::ssize(moves) && node.alpha < node.beta; ++number) {
            if (number > 0 && node.alpha > -leastWin &&
                node.depth - reductionOf(moves[number]) < leastReducedDepth)
                continue;
            const int score = searchMove(node, moves[number], number);
            if (m_budget->isExhausted())
                return;
            if (score > node.alpha) {
                node.alpha = score;
                best = {moves[number].spot, score, depth};
                std::rotate(moves.begin(), moves.begin() + number, moves.begin() + number + 1);
            }
        }
        if (node.alpha > floor && node.alpha < node.beta)
            return;
    }
}

int AlphaBeta::search(float depth, int alpha, int beta)
{
    if (!m_budget->spend())
        return 0;
    if (const ForcedWin win = winOnSight(m_board))
        return winIn(win.plies);
    const SpotSet& threats = m_board.spots(opponent(m_board.toMove()), PatternBoard::Wins);
    if (!threats.isEmpty())
        return threats.hasSeveral() ? -winIn(2) : scoreAfter(threats.first(), depth, alpha, beta);
    if (winIn(5) <= alpha || -winIn(4) >= beta)
        return winIn(5) <= alpha ? alpha : beta;

    const TranspositionTable::Entry known = m_table.find(m_board.key());
    if (settles(known, depth, alpha, beta))
        return known.score;
    std::vector<Spot>& spots = m_frames[m_board.ply()].spots;
    const bool isThreatened = listDefences(m_board, spots);
    if (isThreatened && spots.empty())
        return -winIn(4);
    if (m_board.activeSpots().isEmpty())
        return 0;

    const int score = m_evaluator.score();
    const bool isNullWindow = beta == alpha + 1 && std::abs(beta) < leastWin;
    const float plies = std::max(depth, 0.0F);
    if (score - static_cast<int>(futilityPerPly * plies) >= beta && (isNullWindow || depth <= 0))
        return score;
    if (depth <= 0 ||
        (isNullWindow && score + static_cast<int>(razorPerPly * (plies + 0.5F)) <= alpha)) {
        const ForcedWin win = winByForcing(m_board, forcingMoves, *m_budget);
        if (win)
            remember(winIn(win.plies), win.move, 0, Bound::Lower);
        return win ? winIn(win.plies) : score;
    }
    if (!isThreatened)
        m_board.activeSpots().forEach([&](Spot spot) { spots.push_back(spot); });
    return searchMoves({depth, alpha, beta, isThreatened}, known.move);
}

int AlphaBeta::searchMoves(Node node, Spot favourite)
{
    Frame& frame = m_frames[m_board.ply()];
    std::vector<RatedMove>& moves = frame.moves;
    m_evaluator.rate(frame.spots, moves);
    const int floor = node.alpha;
    int best = -infinity;
    Spot bestMove = favourite;
    for (auto move = moves.begin(); move != moves.end() && best < node.beta; ++move) {
        // Most nodes end after a move or two, so the rest are never sorted.
        const int number = static_cast<int>(move - moves.begin());
        auto next = number == 0 && favourite != noSpot
                        ? std::ranges::find(moves, favourite, &RatedMove::spot)
                        : moves.end();
        if (next == moves.end())
            next = std::ranges::min_element(move, moves.end(), {}, &RatedMove::surprise);
        std::iter_swap(move, next);
        // While every move so far loses, any other may be the only defence.
        const bool isUnlikely = node.depth - 1 - reductionOf(*move) < leastReducedDepth;
        if (isUnlikely && best > -leastWin)
            break;
        if (isUnlikely && !node.isThreatened &&
            number >= mostDefences + static_cast<int>(node.depth)) {
            best = -Evaluator::highestScore;
            break;
        }

        const int score = searchMove(node, *move, number);
        if (m_budget->isExhausted())
            return 0;
        best = std::max(best, score);
        if (score > node.alpha) {
            node.alpha = score;
            bestMove = move->spot;
        }
    }
    const Bound bound = best >= node.beta ? Bound::Lower : Bound::Exact;
    remember(best, bestMove, node.depth, best <= floor ? Bound::Upper : bound);
    return best;
}

int AlphaBeta::searchMove(const Node& node, const RatedMove& move, int number)
{
    const float depth = node.depth - (node.isThreatened ? defenceCost : 1);
    if (number == 0)
        return scoreAfter(move.spot, depth, node.alpha, node.beta);
    const float reduction = reductionOf(move);
    int score = scoreAfter(move.spot, depth - reduction, node.alpha, node.alpha + 1);
    if (score > node.alpha && reduction > 0 && depth > 0)
        score = scoreAfter(move.spot, depth, node.alpha, node.alpha + 1);
    if (score > node.alpha && score < node.beta)
        score = scoreAfter(move.spot, depth, node.alpha, node.beta);
    return score;
}

int AlphaBeta::scoreAfter(Spot move, float depth, int alpha, int beta)
{
    m_table.prefetch(m_board.key() ^ markKey(move, m_board.toMove()));
    m_board.play(move);
    const int score = -search(depth, -beta, -alpha);
    m_board.undo();
    return score;
}

void AlphaBeta::remember(int score, Spot move, float depth, Bound bound)
{
    m_table.store(m_board.key(), {static_cast<std::int16_t>(score), static_cast<std::int16_t>(move),
                                  static_cast<std::int16_t>(eighths * depth), bound});
}

} // namespace noughts
