#include "engine/games/rows/solver/ShortWins.h"

#include <algorithm>

namespace noughts {

ShortWins::ShortWins(const RowRules& rules)
    : m_board(rules), m_evaluator(Network::trained(), m_board)
{
}

BoundedWin ShortWins::find(const Board& board, Mark attacker, int plies, Budget& budget)
{
    m_budget = &budget;
    m_board.setUp(movesFromEmpty(board));
    const bool attacks = board.toMove() == attacker;
    if (!attacks && board.mayDrawByPassing())
        return {false, passMove};
    const std::uint64_t entries = std::bit_floor(std::clamp<std::uint64_t>(
        std::min<std::uint64_t>(budget.likelyNodes(), budget.memory() / 8 / sizeof(Entry)), 1 << 10,
        1 << 20));
    if (!rules().hasPlainThreats() && entries > m_table.size())
        m_table.assign(entries, {});

    const auto move = attacks ? attack(plies) : defend(plies);
    if (budget.isExhausted())
        return {};
    BoundedWin found{move.has_value() == attacks};
    if (move && move != noSpot)
        found.move = move == passSpot ? passMove : cellOfSpot(*move);
    return found;
}

std::optional<Spot> ShortWins::attack(int plies)
{
    if (const ForcedWin win = winOnSight(m_board); win && win.plies <= plies)
        return win.move;
    const Mark own = m_board.toMove();
    const bool mustBlock = !m_board.spots(opponent(own), Threat::Wins).isEmpty();
    if (plies < (mustBlock ? 3 : 5))
        return std::nullopt;
    if (m_table.empty())
        return tryAttacks(plies);

    // More plies than the game can last are no different from that many.
    int freeCount = 0;
    m_board.freeSpots().forEach([&](Spot) { ++freeCount; });
    plies = std::min(plies, (rules().isRenju() ? 2 : 1) * freeCount);
    Entry& slot = m_table[m_board.key() & (m_table.size() - 1)];
    Entry known = slot.key == m_board.key() ? slot : Entry{m_board.key()};
    if (plies >= known.winsWithin)
        return known.move;
    if (plies <= known.failsWithin || !hasOpenLine(own))
        return std::nullopt;
    const auto move = tryAttacks(plies);
    (move ? known.winsWithin : known.failsWithin) = static_cast<std::int16_t>(plies);
    known.move = static_cast<std::int16_t>(move.value_or(known.move));
    if (!m_budget->isExhausted())
        slot = known;
    return move;
}

/// The attacker never passes, since the defender would pass too and draw.
std::optional<Spot> ShortWins::tryAttacks(int plies)
{
    std::vector<Spot> spots;
    if (!listDefences(m_board, spots)) {
        m_board.listAllowed(m_board.freeSpots(), spots);
        // With three moves left, the first must prepare a fork.
        if (plies < 7 && !rules().isExact() && rules().hasPlainThreats()) {
            std::erase_if(spots, [this](Spot spot) {
                return m_board.countShapes(m_board.toMove(), spot, Shape::Three) == 0;
            });
        }
    }
    return firstThatWorks(spots, [&] { return defend(plies - 1).has_value(); });
}

bool ShortWins::hasOpenLine(Mark mark) const
{
    bool isFound = false;
    m_board.freeSpots().forEach([&](Spot spot) {
        isFound = isFound || m_board.countShapes(mark, spot, Shape::LoneCramped) > 0;
    });
    return isFound;
}

std::optional<Spot> ShortWins::defend(int plies)
{
    const SpotSet& wins = m_board.spots(m_board.toMove(), Threat::Wins);
    if (!wins.isEmpty())
        return wins.first();
    const SpotSet& threats = m_board.spots(opponent(m_board.toMove()), Threat::Wins);
    if (plies < 2 || m_board.freeSpots().isEmpty() || (plies < 4 && threats.isEmpty()))
        return noSpot;
    std::vector<Spot> spots;
    const bool isQuiet = !listDefences(m_board, spots);
    if (isQuiet)
        m_board.listAllowed(m_board.freeSpots(), spots);
    const auto move = firstThatWorks(spots, [&] { return attack(plies - 1).has_value(); });
    if (move || !isQuiet || !rules().isRenju())
        return move;
    m_board.pass();
    const bool loses = attack(plies - 1).has_value();
    m_board.undo();
    return loses ? std::nullopt : std::optional(passSpot);
}

std::optional<Spot> ShortWins::firstThatWorks(const std::vector<Spot>& spots,
                                              const std::function<bool()>& isRefuted)
{
    std::vector<RatedMove> moves;
    m_evaluator.rate(spots, moves);
    for (auto move = moves.begin(); move != moves.end() && m_budget->spend(); ++move) {
        std::iter_swap(move, std::ranges::min_element(move, moves.end(), {}, &RatedMove::surprise));
        m_board.play(move->spot);
        const bool works = !isRefuted();
        m_board.undo();
        if (works)
            return move->spot;
    }
    return std::nullopt;
}

} // namespace noughts
