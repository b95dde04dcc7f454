#pragma once

#include "engine/search/Bits.h"

#include <vector>

namespace noughts {

/// The proof and disproof numbers: guesses at the work still needed to reach each answer.
struct Effort {
    float toWin = 0;
    float toFail = 0;

    bool reaches(const Effort& bound) const
    {
        return toWin >= bound.toWin || toFail >= bound.toFail;
    }
};

/// The answer to "can the attacker force a win?".
struct Proof {
    enum class Answer : std::uint8_t { Unknown, Wins, Fails };

    /// The relevance zone: the answer stands even if the side that it goes against is given every
    /// other free cell.
    /// While there is no answer: the moves that have been looked at.
    CellSet zone = 0;
    Answer answer = Answer::Unknown;
    /// Where the answer favours the side to move: a move that keeps it, or -1 if any does.
    std::int8_t move = -1;
    /// The nodes spent on it, up to what the field holds.
    std::uint32_t work = 0;
    Effort effort{};
};

/// The prover's transposition table: proofs, finished or not. It starts small and grows; once full,
/// it keeps those that took the most work.
class ProofTable {
public:
    explicit ProofTable(std::size_t mostBytes) : m_mostBytes(mostBytes) {}

    /// Its work is 0 where there is none.
    Proof find(std::uint64_t key) const;
    void store(std::uint64_t key, const Proof& proof);

private:
    struct alignas(32) Entry {
        std::uint64_t key = 0;
        Proof proof;
    };
    static constexpr std::size_t bucketSize = 4;

    std::size_t bucketOf(std::uint64_t key) const { return key & (m_entries.size() - bucketSize); }
    bool place(const Entry& entry);

    std::size_t m_mostBytes;
    std::vector<Entry> m_entries = std::vector<Entry>(1024);
    std::size_t m_used = 0;
};

} // namespace noughts
