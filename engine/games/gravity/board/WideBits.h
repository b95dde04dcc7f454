#pragma once

#include "engine/search/Bits.h"

#include <array>
#include <climits>
#include <functional>
#include <tuple>
#include <utility>

namespace noughts::gravity {

/// A bitboard of more than 64 cells.
template <int Words>
struct WideBits {
    static constexpr int capacity = Words * cellSetCapacity;

    /// The lowest first.
    std::array<CellSet, Words> words;

    constexpr WideBits() = default;
    explicit constexpr WideBits(CellSet lowest) : words{lowest} {}

    explicit constexpr operator bool() const
    {
        return std::apply([](auto... word) { return (word | ...) != 0; }, words);
    }
    constexpr bool operator==(const WideBits&) const = default;

    constexpr WideBits operator&(const WideBits& other) const
    {
        return with(other, std::bit_and{});
    }
    constexpr WideBits operator|(const WideBits& other) const { return with(other, std::bit_or{}); }
    constexpr WideBits operator^(const WideBits& other) const
    {
        return with(other, std::bit_xor{});
    }
    constexpr WideBits operator~() const
    {
        return with(*this, [](CellSet word, CellSet) { return ~word; });
    }
    constexpr WideBits& operator&=(const WideBits& other) { return *this = *this & other; }
    constexpr WideBits& operator|=(const WideBits& other) { return *this = *this | other; }
    constexpr WideBits& operator^=(const WideBits& other) { return *this = *this ^ other; }

    constexpr WideBits operator<<(int count) const
    {
        WideBits result = *this;
        for (; count > longestShift; count -= longestShift)
            result = result.shiftedUp(longestShift);
        return result.shiftedUp(count);
    }

    constexpr WideBits operator>>(int count) const
    {
        WideBits result = *this;
        for (; count > longestShift; count -= longestShift)
            result = result.shiftedDown(longestShift);
        return result.shiftedDown(count);
    }

private:
    /// In one go. No step along a line is longer.
    static constexpr int longestShift = cellSetCapacity - 1;

    /// The words that `wordAt` gives, with no loop for the compiler to leave rolled up.
    template <typename WordAt>
    static constexpr WideBits madeOf(WordAt wordAt)
    {
        return [&]<int... Word>(std::integer_sequence<int, Word...>) {
            WideBits result;
            result.words = {wordAt(Word)...};
            return result;
        }(std::make_integer_sequence<int, Words>());
    }

    template <typename Operation>
    constexpr WideBits with(const WideBits& other, Operation operation) const
    {
        return madeOf([&](int word) { return operation(words[word], other.words[word]); });
    }

    constexpr WideBits shiftedUp(int count) const
    {
        return madeOf([&](int word) {
            return words[word] << count |
                   (word > 0 ? words[word - 1] >> 1 >> (longestShift - count) : 0);
        });
    }

    constexpr WideBits shiftedDown(int count) const
    {
        return madeOf([&](int word) {
            return words[word] >> count |
                   (word + 1 < Words ? words[word + 1] << 1 << (longestShift - count) : 0);
        });
    }
};

// What the searches ask of a bitboard of either kind.

using noughts::firstOf;
using noughts::sizeOf;
using noughts::withoutFirst;

template <int Words>
constexpr int firstOf(const WideBits<Words>& cells)
{
    int word = 0;
    while (cells.words[word] == 0)
        ++word;
    return word * cellSetCapacity + firstOf(cells.words[word]);
}

template <int Words>
constexpr WideBits<Words> withoutFirst(WideBits<Words> cells)
{
    for (CellSet& word : cells.words) {
        if (word != 0) {
            word = withoutFirst(word);
            break;
        }
    }
    return cells;
}

template <int Words>
constexpr int sizeOf(const WideBits<Words>& cells)
{
    int size = 0;
    for (const CellSet word : cells.words)
        size += sizeOf(word);
    return size;
}

template <typename Bits>
constexpr Bits onlyFirst(const Bits& cells)
{
    return cells ^ withoutFirst(cells);
}

template <typename Bits>
inline constexpr int wordsIn = sizeof(Bits) * CHAR_BIT / cellSetCapacity;

/// Mixes a set into a hash.
constexpr std::uint64_t hashed(std::uint64_t hash, CellSet cells)
{
    hash = (hash ^ cells) * 0x9E3779B97F4A7C15;
    hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93;
    return hash ^ hash >> 32;
}

template <int Words>
constexpr std::uint64_t hashed(std::uint64_t hash, const WideBits<Words>& cells)
{
    for (const CellSet word : cells.words)
        hash = hashed(hash, word);
    return hash;
}

} // namespace noughts::gravity
