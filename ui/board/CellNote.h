#pragma once

#include "engine/game/Cell.h"
#include "engine/game/Mark.h"

#include <QString>

#include <map>

namespace noughts {

/// What the coach says of a free cell.
struct ValueNote {
    enum class Kind { Estimate, Loss, Draw, Win };

    Kind kind = Kind::Estimate;
    QString text{};
    /// For a cell that is too small for the text.
    QString shortText{};
    /// Among the best.
    bool isStrong = false;
    /// How play might go on after it, shown while it is pointed at.
    std::vector<Cell> line{};

    bool operator==(const ValueNote&) const = default;
};

using ValueNotes = std::map<Cell, ValueNote>;

/// A move that the coach points to, and the cells that its reason speaks of.
struct Pointer {
    std::optional<Cell> move{};
    std::vector<Cell> lit{};

    bool operator==(const Pointer&) const = default;
};

} // namespace noughts
