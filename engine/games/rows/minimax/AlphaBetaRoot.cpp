#include "engine/game/Hash.h"
#include "engine/games/rows/minimax/AlphaBeta.h"
#include "engine/games/rows/minimax/Selectivity.h"

#include <algorithm>
#include <cmath>

// What AlphaBeta does at its root: it deepens, checks for VCTs, and reports.

namespace noughts {
namespace {

constexpr int deepest = 100;
/// The score of a move that loses to a VCT: odds of 55 to 1, and no worse. The other side may miss
/// it as alpha-beta did, so it is a better hope than a move that is plainly lost.
constexpr int lost = -4 * Evaluation::scoreUnit;
/// Fewer would find nothing that alpha-beta does not.
constexpr std::uint64_t leastVctNodes = 30;

/// The share of its usual time after which a search begins no further round. It is less the longer
/// the best move has stood, and more if the score has just fallen.
double shareOfTimeFor(float steadyPlies, int scoreFall, std::size_t moveCount)
{
    const double ofChoice = std::max(1.5 - 0.2 * steadyPlies, 0.5);
    const double ofFall = 1 + selectivity::unitsOf(scoreFall, -0.2F, 0.5F);
    return moveCount == 1 ? 0 : 0.9 * ofChoice * ofFall;
}

} // namespace

AlphaBeta::Finding AlphaBeta::think(const Board& board, Budget& budget, std::uint64_t seed,
                                    float firstRound)
{
    m_budget = &budget;
    m_root = {.nodesBefore = budget.nodes()};
    m_board.setUp(movesFromEmpty(board));
    m_history = MoveHistory(m_tuning);
    m_corrections = {};
    for (Frame& frame : std::span(m_frames).first(m_board.ply() + 1))
        frame.score.reset();
    std::vector<Spot> spots;
    if (const auto settled = listRootMoves(spots)) {
        report(*settled);
        return *settled;
    }

    std::vector<RatedMove> moves;
    rate(spots, moves);
    std::ranges::sort(moves, {}, [seed](const RatedMove& move) {
        return std::pair(move.surprise, scrambled(seed + move.spot));
    });
    Finding best{moves.front().spot, m_evaluation->score()};
    // Once the end is in sight, a few more rounds look for a quicker win or a longer defence.
    int spareRounds = 4;
    float steadyPlies = 0;
    for (int round = 0; round < deepest && spareRounds > 0 && !budget.isExhausted(); ++round) {
        const Finding before = best;
        seekOwnVct(moves, best);
        searchRoot(moves, best, firstRound + static_cast<float>(round));
        steadyPlies = best.move == before.move ? steadyPlies + m_tuning.depthStep : 0;
        if (budget.isPastGuide(
                shareOfTimeFor(steadyPlies, before.score - best.score, moves.size())))
            spareRounds = 0;
        // A VCT may be far longer than the quickest win, so it does not count.
        if (moves.size() == 1 || (m_root.win ? m_root.seesWin : std::abs(best.score) >= leastWin))
            --spareRounds;
        if (!budget.isExhausted())
            report(best);
    }
    if (budget.isExhausted())
        report(best);
    return best;
}

std::optional<AlphaBeta::Finding> AlphaBeta::listRootMoves(std::vector<Spot>& spots) const
{
    const auto isExcluded = [this](Spot spot) { return m_budget->excludes(cellOfSpot(spot)); };
    if (const ForcedWin win = winOnSight(m_board); win && !isExcluded(win.move))
        return Finding{win.move, winIn(win.plies)};
    if (!m_budget->excluded().empty() || !listDefences(m_board, spots)) {
        m_board.listAllowed(m_board.activeSpots(), spots);
        std::erase_if(spots, isExcluded);
    } else if (spots.empty()) {
        const ForcedWin threat = unstoppableThreat(m_board);
        return Finding{threat.move, -winIn(threat.plies)};
    }
    for (const Spot spot : spots) {
        if (m_board.spots(m_board.toMove(), Threat::Wins).contains(spot))
            return Finding{spot, winIn(1)};
    }
    return spots.empty() ? std::optional(Finding{}) : std::nullopt;
}

void AlphaBeta::report(const Finding& best)
{
    if (!m_budget->hasListener() || best.move == noSpot || !m_board.isAllowed(best.move))
        return;
    SearchReport news{static_cast<int>(best.depth), best.score, {}, m_budget->nodes()};
    if (std::abs(best.score) >= leastWin)
        news.pliesToEnd = (winIn(0) - std::abs(best.score)) * (best.score > 0 ? 1 : -1);
    const bool isByVct = m_root.win && best.score == winIn(m_root.win.plies);
    addLine(best.move, isByVct ? std::optional(m_board.toMove()) : std::nullopt, news.line);
    m_budget->report(news);
}

void AlphaBeta::addLine(Spot move, std::optional<Mark> vctWinner, std::vector<Cell>& line)
{
    line.push_back(cellOfSpot(move));
    if (m_board.spots(m_board.toMove(), Threat::Wins).contains(move))
        return;
    m_board.play(move);
    const SpotSet& threats = m_board.spots(opponent(m_board.toMove()), Threat::Wins);
    Spot next = winOnSight(m_board).move;
    if (next == noSpot && vctWinner)
        next = m_vct.knownWin(*vctWinner).move;
    if (next == noSpot)
        next = threats.isEmpty() ? m_table.find(m_board.key()).move : threats.first();
    if (next != noSpot && m_board.freeSpots().contains(next) && m_board.isAllowed(next))
        addLine(next, vctWinner, line);
    m_board.undo();
}

void AlphaBeta::searchRoot(std::vector<RatedMove>& moves, Finding& best, float round)
{
    constexpr int firstWindow = 40;
    const float plies = 1 + m_tuning.depthStep * (round - 1);
    const bool isSettled = plies > 3 && std::abs(best.score) < leastWin;
    for (int window = isSettled ? firstWindow : 2 * infinity;; window *= 4) {
        const int floor = std::max(best.score - window, -infinity);
        Node node{plies, floor, std::min(best.score + window, infinity)};
        for (int number = 0; number < std::ssize(moves) && node.alpha < node.beta; ++number) {
            // While every move so far loses, any other may be the only defence.
            if (number > 0 && !isLoss(node.alpha) &&
                selectivity::isUnlikely(moves[number].surprise, node.depth + 1, m_tuning))
                continue;
            const int searched = searchMove(node, moves[number], number);
            if (m_budget->isExhausted())
                return;
            const int score = checkedByVct(moves[number].spot, searched, node.alpha);
            if (moves[number].spot == best.move && score <= lost && best.score > lost)
                fallBack(best, std::span(moves).subspan(number + 1));
            if (score > node.alpha) {
                node.alpha = score;
                best = {moves[number].spot, score, round};
                std::rotate(moves.begin(), moves.begin() + number, moves.begin() + number + 1);
            }
        }
        if (node.alpha > floor && node.alpha < node.beta)
            return;
    }
}

bool AlphaBeta::isLoss(int score) const
{
    return score <= (m_root.refuted.isEmpty() ? -leastWin : lost);
}

void AlphaBeta::fallBack(Finding& best, std::span<const RatedMove> others) const
{
    const auto untried = std::ranges::find_if_not(
        others, [this](const RatedMove& move) { return hasRefuted(move.spot); });
    if (!m_root.refuted.isEmpty() && untried != others.end())
        best.move = untried->spot;
}

ForcedWin AlphaBeta::findVct(float share, std::span<const Cell> excluded)
{
    const auto nodes = static_cast<std::uint64_t>(
        share * static_cast<float>(m_budget->nodes() - m_root.nodesBefore));
    return nodes < leastVctNodes ? m_vct.knownWin(m_board.toMove(), excluded)
                                 : m_vct.findWin(*m_budget, nodes, excluded);
}

void AlphaBeta::seekOwnVct(std::vector<RatedMove>& moves, Finding& best)
{
    if (std::abs(best.score) >= leastWin)
        return;
    const ForcedWin win = findVct(m_tuning.ownVctShare, m_budget->excluded());
    const auto found = std::ranges::find(moves, win.move, &RatedMove::spot);
    if (found == moves.end())
        return;
    std::rotate(moves.begin(), found, found + 1);
    m_root.win = win;
    best.move = win.move;
    best.score = winIn(win.plies);
}

int AlphaBeta::checkedByVct(Spot move, int score, int alpha)
{
    m_root.seesWin = m_root.seesWin || score >= leastWin;
    if (move == m_root.win.move)
        return std::max(score, winIn(m_root.win.plies));
    if (score > std::max(alpha, lost) && score < leastWin && !hasRefuted(move)) {
        m_board.play(move);
        if (findVct(m_tuning.replyVctShare))
            m_root.refuted.toggle(move);
        m_board.undo();
    }
    return hasRefuted(move) ? std::min(score, lost) : score;
}

} // namespace noughts
