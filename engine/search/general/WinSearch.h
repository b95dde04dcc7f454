#pragma once

#include "engine/search/Budget.h"
#include "engine/search/Value.h"
#include "engine/search/general/PositionKeys.h"

namespace noughts {

/// Decides whether a side can force a win within some plies, by trying every move: minimax on a
/// question of yes or no, with a table. It is for one set of rules.
class WinSearch {
public:
    explicit WinSearch(std::size_t memory) : m_memory(memory) {}

    /// No game goes on for longer from here.
    static int pliesLeft(const Board& board);

    /// The game must not be over.
    BoundedWin find(const Board& board, Mark attacker, int plies, Budget& budget);

private:
    struct Entry {
        std::uint64_t key = 0;
        std::int16_t failsWithin = 0;
        std::int16_t winsWithin = INT16_MAX;
    };

    /// Meaningless once the budget has run out.
    bool wins(int plies);
    /// The move with which the side to move gets its way.
    std::optional<Cell> findWay(int plies);
    /// What the last move has decided of the attacker's win, if it ended the game.
    std::optional<bool> endedInWin() const;
    Entry& entryOf(std::uint64_t key) { return m_table[key & (m_table.size() - 1)]; }
    /// How often a side's move has got its way of late: the history heuristic.
    std::uint32_t& meritOf(Cell move);

    std::size_t m_memory;
    std::vector<Entry> m_table;
    std::array<std::array<std::uint32_t, Rules::maxCells + 1>, 2> m_merits{};

    // Of the search that is running.
    Board m_board;
    PositionKeys m_keys{m_board};
    Mark m_attacker = Mark::X;
    Budget* m_budget = nullptr;
};

} // namespace noughts
