#pragma once

#include "engine/game/Foul.h"
#include "engine/game/Mark.h"

#include <optional>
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

struct Outcome {
    Result result = Result::Open;
    /// The runs that ended the game. One move can complete several. A row of regions is a run of
    /// their centres.
    std::vector<Run> lines;
    /// The move by which a side has lost.
    std::optional<Foul> foul{};

    bool operator==(const Outcome&) const = default;
};

} // namespace noughts
