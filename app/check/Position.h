#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace check {

enum class Stone : char { Empty, Black, White, Edge };
enum class Rule { Free, Exact, Renju };

inline Stone other(Stone side)
{
    return side == Stone::Black ? Stone::White : Stone::Black;
}

/// A point is a place in an array that has an edge all round the board. Rows count from the top.
inline constexpr int longestSide = 26;
inline constexpr int stride = longestSide + 2;
inline constexpr int pass = 0;
inline constexpr std::array<int, 4> directions{1, stride, stride + 1, stride - 1};

inline int pointAt(int column, int row)
{
    return (row + 1) * stride + column + 1;
}

/// A plain board, and the rules.
class Position {
public:
    Position(int width, int height, int winLength, Rule rule)
        : m_height(height), m_winLength(winLength), m_rule(rule)
    {
        m_stones.fill(Stone::Edge);
        for (int index = 0; index < width * height; ++index) {
            m_points.push_back(pointAt(index % width, index / width));
            m_stones[m_points.back()] = Stone::Empty;
        }
    }

    const std::vector<int>& points() const { return m_points; }
    Stone& operator[](int point) { return m_stones[point]; }
    bool isEmpty(int point) const { return m_stones[point] == Stone::Empty; }
    bool allowsPassing() const { return m_rule == Rule::Renju; }

    /// As game text has it.
    std::string name(int point) const
    {
        return point == pass ? "pass"
                             : static_cast<char>('a' + point % stride - 1) +
                                   std::to_string(m_height + 1 - point / stride);
    }

    /// The first point past the unbroken row of a side's stones that leads away from a point.
    int end(int point, int step, Stone side) const
    {
        for (point += step; m_stones[point] == side;)
            point += step;
        return point;
    }

    /// Whether a side's stone on a point makes a winning row in one direction, or in any.
    bool wins(int point, Stone side, int step) const
    {
        const bool mayBeLonger =
            m_rule == Rule::Free || (m_rule == Rule::Renju && side == Stone::White);
        const int stones = length(point, step, side);
        return stones == m_winLength || (stones > m_winLength && mayBeLonger);
    }
    bool wins(int point, Stone side) const
    {
        return std::ranges::any_of(directions, [&](int step) { return wins(point, side, step); });
    }

    /// In renju, Black loses by an overline, two fours or two threes, unless the move makes five.
    /// The point must be empty.
    bool isFoul(int point, Stone side)
    {
        if (m_rule != Rule::Renju || side != Stone::Black || wins(point, side))
            return false;
        m_stones[point] = side;
        bool isOverline = false;
        int fours = 0;
        int threes = 0;
        for (const int step : directions) {
            isOverline = isOverline || length(point, step, side) > 5;
            fours += isStraightFour(point, step) ? 1 : waysToFive(point, step);
            threes += isThree(point, step) ? 1 : 0;
        }
        m_stones[point] = Stone::Empty;
        return isOverline || fours > 1 || threes > 1;
    }

private:
    /// The point itself counts, whatever is on it.
    int length(int point, int step, Stone side) const
    {
        int stones = 1;
        for (const int way : {step, -step}) {
            for (int next = point + way; m_stones[next] == side; next += way)
                ++stones;
        }
        return stones;
    }

    std::array<int, 2> endsOfBlack(int point, int step) const
    {
        return {end(point, step, Stone::Black), end(point, -step, Stone::Black)};
    }

    /// The ends of the row through a black stone on which one more makes five.
    int waysToFive(int point, int step) const
    {
        return static_cast<int>(std::ranges::count_if(endsOfBlack(point, step), [&](int next) {
            return isEmpty(next) && wins(next, Stone::Black, step);
        }));
    }

    bool isStraightFour(int point, int step) const
    {
        return length(point, step, Stone::Black) == 4 && waysToFive(point, step) == 2;
    }

    /// A three becomes a straight four by a move that is neither a five nor a foul.
    bool isThree(int point, int step)
    {
        return std::ranges::any_of(endsOfBlack(point, step), [&](int next) {
            if (!isEmpty(next))
                return false;
            m_stones[next] = Stone::Black;
            const bool isStraight = isStraightFour(next, step);
            m_stones[next] = Stone::Empty;
            return isStraight && !wins(next, Stone::Black) && !isFoul(next, Stone::Black);
        });
    }

    int m_height;
    int m_winLength;
    Rule m_rule;
    std::array<Stone, std::size_t{stride} * stride> m_stones{};
    std::vector<int> m_points;
};

} // namespace check
