#include "engine/search/solver/ShortWins.h"

#include <algorithm>

namespace noughts {

ShortWins::ShortWins(const Rules& rules) : m_board(rules), m_evaluator(Network::trained(), m_board)
{
}

BoundedWin ShortWins::find(const Board& board, Mark attacker, int plies, Budget& budget)
{
    m_budget = &budget;
    m_board.setUp(board.moves());
    const bool attacks = board.toMove() == attacker;
    const auto move = attacks ? attack(plies) : defend(plies);
    if (budget.isExhausted())
        return {};
    return {move.has_value() == attacks,
            move && move != noSpot ? std::optional(cellOfSpot(*move)) : std::nullopt};
}

std::optional<Spot> ShortWins::attack(int plies)
{
    if (const ForcedWin win = winOnSight(m_board); win && win.plies <= plies)
        return win.move;
    const Mark own = m_board.toMove();
    const bool mustBlock = !m_board.spots(opponent(own), Threat::Wins).isEmpty();
    if (plies < (mustBlock ? 3 : 5))
        return std::nullopt;

    std::vector<Spot> spots;
    if (!listDefences(m_board, spots)) {
        // With three moves left, the first must prepare a fork.
        const bool isLastChance = plies < 7 && !m_board.rules().isExact();
        m_board.freeSpots().forEach([&](Spot spot) {
            const auto prepares = [&](int direction) {
                return m_board.shapeAt(own, spot, direction) >= Shape::Three;
            };
            if (!isLastChance || std::ranges::any_of(std::array{0, 1, 2, 3}, prepares))
                spots.push_back(spot);
        });
    }
    return firstThatWorks(spots, [&] { return defend(plies - 1).has_value(); });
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
    if (!listDefences(m_board, spots))
        m_board.freeSpots().forEach([&](Spot spot) { spots.push_back(spot); });
    return firstThatWorks(spots, [&] { return attack(plies - 1).has_value(); });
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
