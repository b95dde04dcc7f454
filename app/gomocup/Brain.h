#pragma once

#include "app/gomocup/Stones.h"
#include "engine/records/Scanner.h"
#include "engine/search/Level.h"

#include <map>

namespace noughts {

/// The engine's side of the Gomocup protocol, a line at a time. docs/gomocup.md lists what it
/// takes.
class Brain {
public:
    explicit Brain(std::uint64_t seed) : m_random(seed) {}

    /// Returns the answer, or nothing where none is due. A refused command changes nothing.
    std::string obey(std::string_view line);
    bool hasEnded() const { return m_hasEnded; }
    /// For the next move, from the INFO so far.
    Limits limits() const;

private:
    // These throw std::invalid_argument with the reason for an ERROR.
    std::string dispatch(const std::string& command, Scanner rest);
    std::string start(int width, int height);
    std::string readBoardLine(Scanner line);
    std::string answer(std::vector<Stone> stones);
    std::string takeBack(Cell cell);
    void requireStart() const;
    Cell takeCell(Scanner& text) const;
    Rules rules() const;
    std::int64_t info(const std::string& key, std::int64_t usual) const;

    std::optional<Rules> m_size;
    std::vector<Stone> m_stones;
    /// Between BOARD and DONE: the stones so far, and the first thing that was wrong.
    std::optional<std::vector<Stone>> m_incoming;
    std::string m_incomingFault;
    std::map<std::string, std::int64_t> m_info;
    std::chrono::milliseconds m_timeUsed{0};
    std::unique_ptr<Searcher> m_searcher = makeSearcher(Level::Best);
    Rng m_random;
    bool m_hasEnded = false;
};

} // namespace noughts
