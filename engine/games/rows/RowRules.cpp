#include "engine/games/rows/RowRules.h"

#include <stdexcept>

namespace noughts {

bool isRowGame(const Rules& rules)
{
    return rules.isOf(plainReferee()) || rules.isOf(renjuReferee()) || rules.isOf(caroReferee());
}

RowRules::RowRules(const Rules& rules) : RowRules(rules, Kind::Plain)
{
    if (!isRowGame(rules))
        throw std::invalid_argument("not a game of k in a row");
    if (!rules.isOf(plainReferee()))
        m_kind = rules.isOf(renjuReferee()) ? Kind::Renju : Kind::Caro;
}

std::vector<Cell> movesFromEmpty(const Board& board)
{
    std::vector<Cell> all;
    std::array<std::vector<Cell>, 2> waiting;
    for (const auto& [cell, mark] : board.setup().marks)
        waiting.at(static_cast<int>(mark)).push_back(cell);
    const auto due = [&] { return moverAfter(static_cast<int>(all.size())); };
    while (!waiting[0].empty() || !waiting[1].empty() || due() != board.setup().turn) {
        std::vector<Cell>& own = waiting.at(static_cast<int>(due()));
        all.push_back(own.empty() ? passMove : own.back());
        if (!own.empty())
            own.pop_back();
    }
    all.insert(all.end(), board.moves().begin(), board.moves().end());
    return all;
}

} // namespace noughts
