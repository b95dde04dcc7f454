#include "engine/games/rows/minimax/AlphaBeta.h"

#include "engine/game/Hash.h"
#include "engine/games/rows/minimax/Selectivity.h"
#include "engine/games/rows/patterns/Tactics.h"

#include <algorithm>
#include <cmath>

namespace noughts {
namespace {

using Bound = TranspositionTable::Bound;

constexpr float eighths = 8;

bool settles(const TranspositionTable::Entry& known, float depth, int alpha, int beta,
             const Tuning& tuning)
{
    const bool isAbove = known.score >= beta && known.bound >= Bound::Lower;
    const bool isBelow =
        known.score <= alpha && (known.bound == Bound::Upper || known.bound == Bound::Exact);
    if ((isAbove && known.score >= AlphaBeta::leastWin) ||
        (isBelow && known.score <= -AlphaBeta::leastWin))
        return true;
    // Any score is far from a win's, which says nothing of what a deeper search would find.
    if (std::abs(beta) < AlphaBeta::leastWin)
        depth = selectivity::depthToTrust(depth, std::abs(known.score - beta), tuning);
    return (isAbove || isBelow) && beta == alpha + 1 &&
           known.depth >= static_cast<int>(eighths * depth);
}

/// The network's score, unless a search has shown it to be too high or too low.
int amended(int score, const TranspositionTable::Entry& known)
{
    const Bound telling = known.score > score ? Bound::Lower : Bound::Upper;
    const bool tells = known.bound == Bound::Exact || known.bound == telling;
    return tells && std::abs(known.score) < AlphaBeta::leastWin ? known.score : score;
}

} // namespace

AlphaBeta::AlphaBeta(const RowRules& rules, const SearchProfile& profile, TranspositionTable& table)
    : m_board(rules),
      m_evaluation(profile.makeEvaluation(m_board)),
      m_tuning(profile.tuning),
      m_table(table),
      m_frames(m_board.rules().mostPlies() + 1)
{
}

int AlphaBeta::search(float depth, int alpha, int beta)
{
    if (!m_budget->spend())
        return 0;
    m_frames[m_board.ply()].score.reset();
    if (const ForcedWin win = winOnSight(m_board))
        return winIn(win.plies);
    if (!m_board.spots(opponent(m_board.toMove()), Threat::Wins).isEmpty())
        return searchBlocks(depth, alpha, beta);
    if (winIn(5) <= alpha || -winIn(4) >= beta)
        return winIn(5) <= alpha ? alpha : beta;

    const TranspositionTable::Entry known = m_table.find(m_board.key());
    if (settles(known, depth, alpha, beta, m_tuning))
        return known.score;
    std::vector<Spot>& spots = m_frames[m_board.ply()].spots;
    const bool isThreatened = listDefences(m_board, spots);
    if (isThreatened && spots.empty())
        return -winIn(4);
    if (m_board.activeSpots().isEmpty())
        return 0;
    return searchUnlessClear({depth, alpha, beta, isThreatened}, known);
}

int AlphaBeta::searchUnlessClear(Node node, const TranspositionTable::Entry& known)
{
    using namespace selectivity;
    const int ply = m_board.ply();
    const int guess = m_frames[ply].score.emplace(m_evaluation->score());
    const int doubt = m_evaluation->doubt();
    const int expected =
        guess + static_cast<int>(m_tuning.correction * m_corrections.errorOf(m_board) -
                                 (node.isThreatened ? m_tuning.threatPenalty : 0));
    const int score = amended(expected, known);
    const bool endsHere = isLeaf(node.depth, node.isThreatened, m_tuning);
    const bool mayPrune = node.beta == node.alpha + 1 && std::abs(node.beta) < leastWin;
    if (mayPrune && score - (endsHere ? 0 : marginAbove(node.depth, doubt, m_tuning)) >= node.beta)
        return scoreOfCutoff(score, node.beta, m_tuning);
    if (endsHere && score >= node.beta)
        return score;
    if (endsHere || (mayPrune && score + marginBelow(node.depth, m_tuning) <= node.alpha))
        return searchForcingMoves().value_or(score);

    if (known.move == noSpot)
        node.depth = depthOfNewNode(node.depth, m_tuning);
    if (const std::optional<int> earlier = ply < 2 ? std::nullopt : m_frames[ply - 2].score)
        node.lateReduction = reductionAtRise(guess - *earlier, m_tuning);
    if (mayPrune)
        node.reduction = reductionAtLead(score - node.beta, node.depth, m_tuning) +
                         reductionAtDoubt(doubt, m_tuning);
    node.strictness = strictnessAtDoubt(doubt, m_tuning);
    const int found = searchMoves(node, known.move, expected);
    if (m_budget->isExhausted() || std::abs(found) >= leastWin)
        return found;
    // A bound says nothing of an expectation that lies within it.
    if ((found < node.beta || found > expected) && (found > node.alpha || found < expected))
        m_corrections.learn(m_board, found - guess, node.depth);
    return mayPrune && found > node.beta
               ? scoreOfSearchedCutoff(found, node.beta, node.depth, m_tuning)
               : found;
}

int AlphaBeta::searchBlocks(float depth, int alpha, int beta)
{
    const auto [first, second] = blocksOf(m_board);
    if (first == noSpot)
        return -winIn(2);
    const int score = scoreAfter(first, depth, alpha, beta);
    if (second == noSpot || score >= beta)
        return score;
    return std::max(score, scoreAfter(second, depth, std::max(alpha, score), beta));
}

std::optional<int> AlphaBeta::searchForcingMoves()
{
    const ForcedWin win = winByForcing(m_board, selectivity::forcingMoves, *m_budget);
    if (!win)
        return std::nullopt;
    remember(winIn(win.plies), win.move, 0, Bound::Lower);
    return winIn(win.plies);
}

int AlphaBeta::searchMoves(Node node, Spot favourite, int expected)
{
    std::vector<Spot>& tried = m_frames[m_board.ply()].tried;
    tried.clear();
    const int floor = node.alpha;
    int best = -infinity;
    Spot bestMove = favourite;
    for (int number = 0; best < node.beta; ++number) {
        RatedMove move = nextMove(node, favourite, number);
        if (number > 0)
            move.surprise *=
                node.strictness * selectivity::strictnessAtFall(expected - best, m_tuning);
        // While every move so far loses, any other may be the only defence.
        const float depth = node.depth - node.reduction - node.lateReduction -
                            selectivity::reductionAtNumber(number, m_tuning);
        const bool isLongShot = selectivity::isUnlikely(move.surprise, depth, m_tuning);
        if (move.spot == noSpot || (isLongShot && best > -leastWin))
            break;
        if (isLongShot && !node.isThreatened &&
            number >= selectivity::mostDefences(node.depth, m_tuning)) {
            best = -Evaluation::highestScore;
            break;
        }

        const int score = searchMove(node, move, number);
        if (m_budget->isExhausted())
            return 0;
        tried.push_back(move.spot);
        best = std::max(best, score);
        if (score > node.alpha) {
            node.alpha = score;
            bestMove = move.spot;
        }
    }
    if (tried.empty())
        return 0; // Every cell that matters is forbidden.
    if (best > floor && !node.isThreatened)
        m_history.learn(m_board, bestMove, tried, node.depth);
    const Bound bound = best >= node.beta ? Bound::Lower : Bound::Exact;
    remember(best, bestMove, node.depth, best <= floor ? Bound::Upper : bound);
    return best;
}

void AlphaBeta::rate(std::span<const Spot> spots, std::vector<RatedMove>& moves)
{
    m_evaluation->rate(spots, moves);
    const Mark mover = m_board.toMove();
    for (RatedMove& move : moves)
        move.surprise = selectivity::surpriseToGoBy(
            move.surprise, m_board.makesThreat(mover, move.spot), m_tuning);
}

RatedMove AlphaBeta::nextMove(const Node& node, Spot favourite, int number)
{
    const int unrated = favourite == noSpot ? 0 : 1;
    if (number < unrated)
        return {favourite};
    Frame& frame = m_frames[m_board.ply()];
    if (number == unrated) {
        if (!node.isThreatened)
            m_board.listAllowed(m_board.activeSpots(), frame.spots);
        rate(frame.spots, m_rated);
        frame.queue.fill(m_rated, m_history.bonusesFor(m_board));
    }
    const RatedMove move = frame.queue.next();
    return move.spot == favourite ? frame.queue.next() : move;
}

int AlphaBeta::searchMove(const Node& node, const RatedMove& move, int number)
{
    const Mark mover = m_board.toMove();
    const selectivity::MoveKind kind{.answersThreat = node.isThreatened,
                                     .forces =
                                         m_board.spots(mover, Threat::Forces).contains(move.spot),
                                     .makesThreat = m_board.makesThreat(mover, move.spot),
                                     .isFirst = number == 0};
    const float depth = node.depth - node.reduction - selectivity::costOfMove(kind, m_tuning);
    if (number == 0)
        return scoreAfter(move.spot, depth, node.alpha, node.beta);
    const float reduction =
        std::max(0.0F, selectivity::reductionOf(move.surprise, node.depth, m_tuning) +
                           node.lateReduction + selectivity::reductionAtNumber(number, m_tuning));
    int score = scoreAfter(move.spot, depth - reduction, node.alpha, node.alpha + 1);
    if (score > node.alpha && reduction > 0 && depth > 0)
        score = scoreAfter(
            move.spot, depth + selectivity::extensionAfter(reduction, score - node.alpha, m_tuning),
            node.alpha, node.alpha + 1);
    if (score > node.alpha && score < node.beta)
        score = scoreAfter(move.spot, depth, node.alpha, node.beta);
    return score;
}

int AlphaBeta::scoreAfter(Spot move, float depth, int alpha, int beta)
{
    const std::uint64_t key = m_board.key() ^ markKey(move, m_board.toMove());
    m_table.prefetch(key);
    m_evaluation->prefetch(key);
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
