#pragma once

#include "engine/game/Cell.h"
#include "engine/game/Mark.h"

#include <string_view>
#include <vector>

namespace noughts {

enum class Result { Open, XWins, OWins, Draw };

constexpr Result winFor(Mark mark)
{
    return mark == Mark::X ? Result::XWins : Result::OWins;
}

constexpr Mark winnerOf(Result result)
{
    if (result == Result::XWins)
        return Mark::X;
    return result == Result::OWins ? Mark::O : Mark::None;
}

/// The word that scripts and the store use.
constexpr std::string_view resultName(Result result)
{
    constexpr std::array<std::string_view, 4> names{"open", "x", "o", "draw"};
    return names.at(static_cast<int>(result));
}

/// An unbroken row of one side's marks.
struct Run {
    Cell first;
    Direction direction;
    int length = 0;

    Cell last() const { return stepped(first, direction, length - 1); }

    std::vector<Cell> cells() const
    {
        std::vector<Cell> all(length);
        for (int step = 0; step < length; ++step)
            all[step] = stepped(first, direction, step);
        return all;
    }

    bool operator==(const Run&) const = default;
};

struct Outcome {
    Result result = Result::Open;
    /// The winning runs. One move can complete several.
    std::vector<Run> lines;

    bool operator==(const Outcome&) const = default;
};

} // namespace noughts
