#pragma once

#include "app/gomocup/Stones.h"
#include "app/gomocup/Thought.h"

namespace noughts {

/// The position, and what the engine does in it, for either protocol. Each
/// function throws BadCommand where it cannot be done, and then changes nothing.
class EngineGame {
public:
    struct Swap2Answer {
        /// None where the other player is left to choose.
        std::optional<Mark> side;
        std::vector<Cell> placed;
    };

    EngineGame(std::uint64_t seed, Info& info, Inbox& inbox, Say say);

    const Rules& size() const;
    const std::vector<Stone>& stones() const { return m_stones; }
    /// X's fouls, whoever is to move.
    std::vector<Cell> forbiddenCells() const;

    void start(int width, int height);
    /// It is our move among these stones.
    void setUp(const std::vector<Stone>& stones);
    /// Sets up the stones, tells of the `count` best moves, and plays the first.
    Cell play(const std::vector<Stone>& stones, int count = 1);
    /// Takes our turn after the first 0, 3 or 5 stones. `playsOn`: taking O includes its move.
    Swap2Answer playSwap2(const std::vector<Stone>& stones, bool playsOn);
    void takeBack(Cell cell);
    /// Cells that it does not play. They outlast a start on the same size of board.
    void setBlocked(Cell cell, bool isBlocked);
    void unblockAll() { m_blocked.clear(); }
    void forgetSearches() { m_searcher.reset(); }

private:
    Searcher& searcher();

    Info& m_info;
    Inbox& m_inbox;
    Say m_say;
    Rng m_random;
    std::optional<Rules> m_size;
    std::vector<Stone> m_stones;
    Owner m_ownerOfX = Owner::Own;
    std::vector<Cell> m_blocked;
    std::unique_ptr<Searcher> m_searcher;
    std::size_t m_searchersMemory = 0;
};

} // namespace noughts
