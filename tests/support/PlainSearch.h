#pragma once

#include "engine/game/Board.h"

#include <string>
#include <unordered_map>

namespace noughts::test {

/// Exhaustive search through the referee alone, with no knowledge of the game, to check the rest
/// by.
class PlainSearch {
public:
    /// Whether `attacker` wins within this many plies, whatever the other side does.
    bool wins(Board& board, Mark attacker, int plies)
    {
        if (board.isOver() || plies <= 0)
            return board.outcome().result == winFor(attacker);
        std::vector<Cell> moves = board.freeCells();
        if (board.mayPass())
            moves.push_back(passMove);
        const Rules& rules = board.rules();
        std::string key(rules.cellCount(), '.');
        for (int cell = 0; cell < rules.cellCount(); ++cell)
            key[cell] = static_cast<char>(board.at(rules.cellAt(cell)));
        const int longest = (rules.allowsPassing() ? 2 : 1) * board.freeCount();
        key += {static_cast<char>(std::min(plies, longest)), static_cast<char>(board.toMove()),
                static_cast<char>(attacker), static_cast<char>(board.followsPass())};
        if (const auto known = m_known.find(key); known != m_known.end())
            return known->second;

        const bool wanted = board.toMove() == attacker;
        for (const int depth :
             {0, plies - 1}) { // A move that ends the game is the quickest to try.
            for (const Cell move : moves) {
                std::ignore = board.play(move);
                const bool settles = (depth > 0 || board.isOver() || plies == 1) &&
                                     wins(board, attacker, depth) == wanted;
                board.takeBack();
                if (settles)
                    return m_known[key] = wanted;
            }
        }
        return m_known[key] = !wanted;
    }

private:
    /// For one set of rules.
    std::unordered_map<std::string, bool> m_known;
};

} // namespace noughts::test
