#pragma once

#include "app/storage/Database.h"
#include "engine/game/Outcome.h"
#include "engine/game/Rules.h"

/// The layout of the collection's index.
///
/// A row for each position of each game would be too slow to write and to count. So games are
/// grouped by id into segments, and a position in a game is one word, a Posting, in one of its
/// segment's buckets. A query reads one bucket of each segment. Every failure throws StoreError.
namespace noughts::indexFormat {

inline constexpr int gamesInSegment = 4096;
inline constexpr int bucketsInSegment = 256;

using Words = std::vector<std::uint64_t>;

/// A position under some rules, by 48 bits of its hash.
struct Address {
    int bucket = 0;
    std::uint64_t tag = 0;

    /// `rules` is rulesHash(), and `position` a PositionKey's value.
    static Address of(std::uint64_t rules, std::uint64_t position);
};

struct Posting {
    // In the place of a cell's index.
    static constexpr int pass = 1022;
    static constexpr int noMove = 1023;

    std::uint64_t tag = 0;
    /// The game's place in its segment.
    int slot = 0;
    /// What followed, in the position's canonical form.
    int move = noMove;
    Result result = Result::Open;

    static Posting of(std::uint64_t word)
    {
        return {word >> 24, static_cast<int>((word >> 12) & 0xFFF),
                static_cast<int>((word >> 2) & 0x3FF), static_cast<Result>(word & 3)};
    }
    std::uint64_t word() const
    {
        return (tag << 24) |
               static_cast<std::uint64_t>((slot << 12) | (move << 2) | static_cast<int>(result));
    }
};

/// The same on every machine.
std::uint64_t hashOf(const QString& text);
std::uint64_t rulesHash(const Rules& rules);
/// Case does not count.
std::uint64_t playerHash(const QString& name);

/// The id of the row of `blocks` that has one bucket's postings.
qint64 bucketBlock(qint64 segment, int bucket);
/// The id of the one that has the playerHash() of X and of O for each slot.
qint64 playersBlock(qint64 segment);
/// With a checksum, since SQLite does not notice damage within a value.
QByteArray packBlock(qint64 id, Words words);
/// No bytes give no words.
Words unpackBlock(qint64 id, const QByteArray& bytes);

/// Makes the file and its tables if need be.
std::unique_ptr<Database> openToWrite(const QString& path);
/// One that is not there reads as empty.
std::unique_ptr<Database> openToRead(const QString& path);
void discard(const QString& path);

} // namespace noughts::indexFormat
