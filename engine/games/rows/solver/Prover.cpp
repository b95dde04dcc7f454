#include "engine/games/rows/solver/Prover.h"

#include "engine/game/Hash.h"
#include "engine/games/rows/solver/Defence.h"

#include <algorithm>
#include <cmath>

namespace noughts {
namespace {

using Answer = Proof::Answer;

Proof withMove(Proof proof, int move)
{
    proof.zone |= only(move);
    proof.move = static_cast<std::int8_t>(move);
    return proof;
}

CellSet withoutMirrorImages(CellSet cells,
                            const std::vector<const SmallBoard::Permutation*>& symmetries)
{
    CellSet kept = cells;
    for (const SmallBoard::Permutation* symmetry : symmetries) {
        forEachCell(cells, [&](int cell) {
            if ((cells & only((*symmetry)[cell]) & (only(cell) - 1)) != 0)
                kept &= ~only(cell);
        });
    }
    return kept;
}

CellSet withMirrorImages(CellSet cells,
                         const std::vector<const SmallBoard::Permutation*>& symmetries)
{
    CellSet all = cells;
    for (const SmallBoard::Permutation* symmetry : symmetries)
        all |= imageOf(cells, *symmetry);
    return all;
}

} // namespace

Proof Prover::prove(const SmallBoard& board, Mark attacker, Budget& budget, int moves)
{
    m_budget = &budget;
    // Neither search is always the quicker, so they take turns. The table keeps their progress.
    constexpr int fewCells = 9;
    bool triesBlocking =
        m_pruning.blockingOnly && moves == anyLength && sizeOf(board.freeCells()) > fewCells;
    for (std::uint64_t nodes = 1000; triesBlocking && !budget.isExhausted(); nodes *= 2) {
        const Proof blocked = attempt(board, attacker, moves, true, nodes);
        if (blocked.answer == Answer::Fails)
            return blocked;
        triesBlocking = blocked.answer == Answer::Unknown;
        if (const Proof proof = attempt(board, attacker, moves, false, nodes);
            proof.answer != Answer::Unknown)
            return proof;
    }
    return attempt(board, attacker, moves, false, Budget::anyNodes);
}

Proof Prover::proveByBlocking(const SmallBoard& board, Mark attacker, Budget& budget)
{
    m_budget = &budget;
    return m_pruning.blockingOnly ? attempt(board, attacker, anyLength, true, Budget::anyNodes)
                                  : Proof{};
}

Proof Prover::attempt(const SmallBoard& board, Mark attacker, int moves, bool blocksOnly,
                      std::uint64_t nodes)
{
    m_blocksOnly = blocksOnly;
    m_isMonotone = blocksOnly || board.isMonotone();
    Node& root = m_path.front();
    root.attack = board.linesOf(attacker);
    root.defence = board.linesOf(opponent(attacker));
    if (blocksOnly) {
        root.defence.clear();
        for (OpenLine& line : root.attack)
            line.ends = 0;
    }
    root.free = board.freeCells();
    root.attackerMoves = board.toMove() == attacker;
    root.movesLeft = moves;
    root.symmetries.clear();
    if (m_pruning.symmetry)
        root.symmetries = board.symmetries();
    return m_budget->within(1, nodes, [this] { return search(0, {HUGE_VALF, HUGE_VALF}); });
}

Proof Prover::search(int ply, Effort bound)
{
    Node& node = m_path[ply];
    m_budget->spend();
    const auto isInReach = [&](const OpenLine& line) { return line.size <= node.movesLeft; };
    if (std::ranges::none_of(node.attack, isInReach))
        return {covering(0, node.attack, std::min(node.movesLeft + 1, Rules::maxSide)),
                Answer::Fails};
    if (const CellSet wins = winningCells(node.own()))
        return withMove({covering(only(firstOf(wins)), node.other(), 1), node.goal()},
                        firstOf(wins));
    if (const CellSet threats = winningCells(node.other()))
        return answerThreats(ply, threats, bound);

    if (const auto fork = forkFor(node, node.attackerMoves))
        return withMove({covering(fork->cells, node.other(), 2, only(fork->cell)), node.goal()},
                        fork->cell);

    const CellSet twins = m_blocksOnly && m_pruning.pairing ? removeTwinnedLines(node.attack) : 0;
    if (twins != 0)
        node.symmetries.clear();
    Proof proof = searchQuiet(ply, bound);
    proof.zone |= twins;
    return proof;
}

Proof Prover::searchMove(int ply, int move, Effort bound)
{
    const Node& node = m_path[ply];
    Node& next = m_path[ply + 1];
    takeCell(node.own(), move, node.attackerMoves ? next.attack : next.defence);
    loseCell(node.other(), move, node.attackerMoves ? next.defence : next.attack);
    next.free = node.free ^ only(move);
    next.attackerMoves = !node.attackerMoves;
    next.movesLeft =
        node.movesLeft - static_cast<int>(node.attackerMoves && node.movesLeft != anyLength);
    next.symmetries = node.symmetries;
    std::erase_if(next.symmetries,
                  [move](const auto* symmetry) { return (*symmetry)[move] != move; });
    return search(ply + 1, bound);
}

Proof Prover::answerThreats(int ply, CellSet threats, Effort bound)
{
    const Node& node = m_path[ply];
    const int block = firstOf(threats);
    // The zone must keep the side to move from winning first, whatever it is given outside it.
    if (withoutFirst(threats) != 0)
        return {covering(only(block) | only(firstOf(withoutFirst(threats))), node.own(), 2),
                node.setback()};
    Proof proof = searchMove(ply, block, bound);
    if (proof.answer == node.setback())
        proof.zone = covering(proof.zone, node.own(), 2, only(block));
    return withMove(proof, block);
}

Proof Prover::searchQuiet(int ply, Effort bound)
{
    const Node& node = m_path[ply];
    if (node.attack.empty())
        return {0, Answer::Fails};
    const std::uint64_t key = keyOf(node);
    const Proof known = m_table.find(key);
    const bool isNew = known.work == 0;
    if (known.answer != Answer::Unknown || (!isNew && known.effort.reaches(bound)))
        return known;

    const std::uint64_t nodesBefore = m_budget->nodes();
    const auto zone = isNew && node.attackerMoves ? staticDefence(node) : std::nullopt;
    Proof proof = zone ? Proof{*zone, Answer::Fails} : searchMoves(ply, known.zone, bound);
    proof.work =
        std::min<std::uint64_t>(known.work + 1 + m_budget->nodes() - nodesBefore, UINT32_MAX);
    m_table.store(key, proof);
    return proof;
}

Proof Prover::searchMoves(int ply, CellSet seen, Effort bound)
{
    const Node& node = m_path[ply];
    CellSet unrefuted = node.free;
    // A refutation of every move outside `spared` holds for their mirror images too.
    const auto refute = [&](CellSet spared) {
        unrefuted &= spared;
        for (const SmallBoard::Permutation* symmetry : node.symmetries)
            unrefuted &= imageOf(spared, *symmetry);
    };
    const auto fork = forkFor(node, !node.attackerMoves);
    const CellSet answers = fork ? fork->cells | forcingCells(node.own()) : node.free;
    refute(answers);

    MoveChoice choice(node.attack, node.defence, node.attackerMoves);
    const auto threat = freeThreatFor(node, choice);
    const CellSet worthTrying = threat ? only(threat->move) : distinctMoves(node, choice);
    CellSet zone = threat ? only(threat->move) | only(threat->block) : 0;
    ProofHistory& history = m_histories[static_cast<int>(node.attackerMoves)];
    choice.guessEfforts(unrefuted & worthTrying, history, ply);
    CellSet unread = seen;
    while (const CellSet open = unrefuted & worthTrying) {
        // Moves seen on an earlier visit come first, with no bound, to read their state back.
        const bool isReading = (unread & open) != 0;
        const MoveChoice::Pick pick =
            isReading ? MoveChoice::Pick{firstOf(unread & open)} : choice.pick(open, bound);
        if (!isReading && (pick.effort.reaches(bound) || m_budget->isExhausted()))
            return {.zone = seen, .effort = pick.effort};
        unread &= ~only(pick.move);
        seen |= only(pick.move);

        const Proof proof = searchMove(ply, pick.move, pick.bound);
        if (proof.answer == node.goal() || (proof.answer == node.setback() && !isReading))
            history.note(ply, pick.move, proof.answer == node.goal());
        if (proof.answer == node.goal())
            return withMove(proof, pick.move);
        choice.setEffort(pick.move, proof.effort);
        if (proof.answer == node.setback()) {
            const CellSet needed =
                (m_isMonotone && m_pruning.zones ? proof.zone : node.free) & ~only(pick.move);
            refute(needed);
            zone |= needed;
        }
    }
    if (fork)
        zone |= covering(answers, node.own(), 3, only(fork->cell));
    return {withMirrorImages(zone, node.symmetries) | choice.dominatorsOf(unrefuted),
            node.setback()};
}

std::optional<MoveChoice::Exchange> Prover::freeThreatFor(const Node& node,
                                                          const MoveChoice& choice) const
{
    if (!m_isMonotone || !m_pruning.freeThreats || node.movesLeft != anyLength)
        return std::nullopt;
    return choice.freeThreat();
}

CellSet Prover::distinctMoves(const Node& node, const MoveChoice& choice) const
{
    return withoutMirrorImages(
        m_isMonotone && m_pruning.domination ? choice.undominated() : node.free, node.symmetries);
}

std::optional<Fork> Prover::forkFor(const Node& node, bool isAttacker) const
{
    if (!m_isMonotone || !m_pruning.forks || (isAttacker && node.movesLeft < 2))
        return std::nullopt;
    return findFork(isAttacker ? node.attack : node.defence);
}

std::optional<CellSet> Prover::staticDefence(const Node& node)
{
    if (!m_pruning.pairing || !hasRoomForPairs(node.attack))
        return m_pruning.potential ? defenceByPotential(node.attack) : std::nullopt;
    m_scratch = node.attack;
    const CellSet twins = m_blocksOnly ? 0 : removeTwinnedLines(m_scratch);
    auto zone = defenceByPairing(m_scratch);
    if (!zone && m_pruning.potential)
        zone = defenceByPotential(m_scratch);
    return zone ? std::optional(*zone | twins) : std::nullopt;
}

/// Positions with the same open lines are the same game, unless spare moves can matter.
std::uint64_t Prover::keyOf(const Node& node) const
{
    const std::uint64_t turn = 2 * node.movesLeft + static_cast<int>(node.attackerMoves);
    return noughts::keyOf(node.attack) +
           scrambled(noughts::keyOf(node.defence) +
                     scrambled(turn + (m_isMonotone ? 0 : scrambled(node.free))));
}

} // namespace noughts
