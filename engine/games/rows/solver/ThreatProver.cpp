#include "engine/games/rows/solver/ThreatProver.h"

#include "engine/games/rows/solver/LongFours.h"

#include <algorithm>
#include <cmath>

namespace noughts {
namespace {

constexpr float costOfMove = 0.25F;
/// For a move that threatens nothing at once, after which every cell is a defence.
constexpr float costOfQuietMove = 2.5F;
// These two were chosen on composed renju problems, and checked on forced positions from games.
constexpr float costOfBadLook = 0.5F;
constexpr float headStartOfLoss = 1;
constexpr float creditStep = 1;
constexpr float mostCredit = 100;
constexpr float refutationStep = 2;
/// Until this many nodes, the likely moves alone are the quicker way.
constexpr std::uint64_t nodesBeforeLongFours = 2000;

} // namespace

ThreatProver::ThreatProver(const RowRules& rules)
    : m_board(rules),
      m_evaluator(Network::trained(), m_board),
      m_frames(m_board.rules().mostPlies() + 1)
{
}

void ThreatProver::prepare(const Board& board, Budget& budget)
{
    const std::uint64_t wanted = std::min<std::uint64_t>(
        budget.likelyNodes() / 2, std::bit_floor(budget.memory() / 8 / sizeof(Entry)));
    const std::uint64_t entries =
        std::bit_ceil(std::clamp<std::uint64_t>(wanted, 1 << 10, 1 << 20));
    if (entries > m_table.size())
        m_table.assign(entries, {});
    m_withoutFours.resize(m_table.size() / 2);
    m_budget = &budget;
    m_board.setUp(movesFromEmpty(board));
}

Verdict ThreatProver::prove(const Board& board, Budget& budget)
{
    // Wins this short are seen whenever they exist, so no shorter one has been missed.
    const int longestExact = rules().hasPlainThreats() ? 6 : 4;
    const std::uint64_t nodesBefore = budget.nodes();
    prepare(board, budget);

    const auto verdictOf = [&](Value value, const ForcedWin& line) {
        return Verdict{value, cellOfSpot(line.move),
                       line.plies <= longestExact ? std::optional(line.plies) : std::nullopt,
                       line.plies};
    };
    for (float credit = 0; credit < mostCredit && !budget.isExhausted(); credit += creditStep) {
        if (const ForcedWin win = attack(credit))
            return verdictOf(Value::Win, win);
        if (const std::uint64_t spent = budget.nodes() - nodesBefore;
            spent > nodesBeforeLongFours) {
            if (const ForcedWin win = winByLongFours(spent / 2))
                return {Value::Win, cellOfSpot(win.move), std::nullopt, win.plies};
        }
        if (board.mayDrawByPassing())
            continue; // Another would draw.
        // The side that looks worse off is less likely to have the win, and gets less credit.
        if (const ForcedWin loss =
                defend(m_evaluator.score() < 0 ? credit + headStartOfLoss : credit / 2))
            return verdictOf(Value::Loss, loss);
    }
    return {};
}

std::optional<Cell> ThreatProver::findWin(const Board& board, Budget& budget)
{
    constexpr std::uint64_t leastNodesForFours = 100;
    const std::uint64_t nodesBefore = budget.nodes();
    prepare(board, budget);
    for (float credit = 0; credit < mostCredit && !budget.isExhausted(); credit += creditStep) {
        ForcedWin win = attack(credit);
        if (!win)
            win = winByLongFours(leastNodesForFours + (budget.nodes() - nodesBefore) / 2);
        if (win)
            return cellOfSpot(win.move);
    }
    return std::nullopt;
}

ForcedWin ThreatProver::winByLongFours(std::uint64_t nodes)
{
    return m_budget->within(1, nodes,
                            [this] { return winByAnyFours(m_board, m_withoutFours, *m_budget); });
}

ForcedWin ThreatProver::attack(float credit)
{
    if (const ForcedWin win = winOnSight(m_board))
        return win;
    if (!m_board.spots(opponent(m_board.toMove()), Threat::Wins).isEmpty()) {
        ForcedWin win;
        for (const Spot block : blocksOf(m_board)) {
            if (!win && block != noSpot)
                win = defendAfter(block, credit);
        }
        return win;
    }

    Entry& entry = m_table[m_board.key() & (m_table.size() - 1)];
    const bool isKnown = entry.key == m_board.key() && entry.credit >= 0;
    if (isKnown && (entry.plies > 0 || entry.credit >= credit))
        return {entry.move, entry.plies};

    constexpr int mostForcingMoves = 10;
    ForcedWin win = isKnown ? ForcedWin{} : winByForcing(m_board, mostForcingMoves, *m_budget);
    if (!win)
        win = tryAttacks(credit);
    if (win || !m_budget->isExhausted())
        entry = {m_board.key(), credit, static_cast<std::int16_t>(win.move),
                 static_cast<std::int16_t>(win.plies)};
    return win;
}

ForcedWin ThreatProver::tryAttacks(float credit)
{
    if (credit < costOfMove)
        return {};
    std::vector<Spot>& spots = m_frames[m_board.ply()].spots;
    listMoves(m_board, spots);
    // Where things look bad for the attacker, a win is unlikely.
    credit -= costOfBadLook *
              std::max(0.0F, static_cast<float>(-m_evaluator.score()) / Evaluator::scoreUnit);
    for (const RatedMove& move : likeliest(credit - costOfMove)) {
        if (const ForcedWin win =
                defendAfter(move.spot, credit - costOfMove - std::max(move.surprise, 0.0F)))
            return win;
    }
    return {};
}

ForcedWin ThreatProver::defendAfter(Spot move, float credit)
{
    if (!m_budget->spend())
        return {};
    m_board.play(move);
    const ForcedWin rest = defend(credit);
    m_board.undo();
    return rest ? ForcedWin{move, rest.plies + 1} : ForcedWin{};
}

ForcedWin ThreatProver::defend(float credit)
{
    if (winOnSight(m_board))
        return {};
    std::vector<Spot>& spots = m_frames[m_board.ply()].spots;
    const bool isQuiet = !listDefences(m_board, spots);
    if (isQuiet) {
        credit -= costOfQuietMove;
        if (credit < 0)
            return {};
        m_board.listAllowed(m_board.freeSpots(), spots);
    } else if (spots.empty()) {
        return unstoppableThreat(m_board);
    }

    ForcedWin longest;
    for (const RatedMove& defence : likeliest(HUGE_VALF)) {
        if (!m_budget->spend())
            return {};
        m_board.play(defence.spot);
        const ForcedWin win = refute(credit, longest.plies > 0);
        if (!win)
            return {};
        if (win.plies + 1 > longest.plies)
            longest = {defence.spot, win.plies + 1};
    }
    // In renju a mark can hurt, so a pass may be the only defence.
    if (isQuiet && longest && rules().isRenju()) {
        m_board.pass();
        const ForcedWin win = refute(credit, true);
        return win ? ForcedWin{longest.move, std::max(longest.plies, win.plies + 1)} : win;
    }
    return longest;
}

ForcedWin ThreatProver::refute(float credit, bool isLikelyPoor)
{
    // A little credit refutes a poor defence much sooner than a lot.
    ForcedWin win;
    for (float part = isLikelyPoor ? std::fmod(credit, refutationStep) : credit;
         !win && part < credit + 0.01F; part += refutationStep)
        win = attack(part);
    m_board.undo();
    return win;
}

const std::vector<RatedMove>& ThreatProver::likeliest(float mostSurprise)
{
    Frame& frame = m_frames[m_board.ply()];
    if (frame.spots.size() == 1)
        frame.moves.assign(1, {frame.spots.front(), 0});
    else
        m_evaluator.rate(frame.spots, frame.moves);
    std::erase_if(frame.moves, [&](const RatedMove& move) { return move.surprise > mostSurprise; });
    std::ranges::sort(frame.moves, {}, &RatedMove::surprise);
    return frame.moves;
}

} // namespace noughts
