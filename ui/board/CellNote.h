#pragma once

#include "engine/game/Foul.h"
#include "engine/game/Mark.h"
#include "engine/game/Run.h"

#include <QString>

#include <map>
#include <optional>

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
    /// For a move that matters little: from 0 to 1, how dark a shade stands in for its text until
    /// it is pointed at.
    std::optional<double> shade{};
    /// For one of an engine's best moves: its place among them, from 0.
    std::optional<int> rank{};

    bool operator==(const ValueNote&) const = default;
};

using ValueNotes = std::map<Cell, ValueNote>;

/// What the rules ask of the next move, beyond the forbidden cells that the board itself shows.
struct Guide {
    /// The side of the central square in which the mark must go, or 0 for anywhere.
    int square = 0;
    /// The fifth moves on offer in Taraguchi-10, which are X's. They are lettered in this order.
    std::vector<Cell> offers{};
    /// A cell that has just been clicked in vain, so that the board shows why.
    std::optional<Cell> refused{};

    /// A study's labels, and the moves by which its tree goes on, the main one first.
    std::map<Cell, QString> labels{};
    std::vector<Cell> nextMoves{};
    /// Those that it has only in another order of moves, or in a mirror image.
    std::map<Cell, QString> borrowedLabels{};
    std::vector<Cell> borrowedMoves{};
    /// In a set-up no cell is forbidden.
    bool allowsAnyCell = false;
    /// The next move is tried in the place of the last one.
    bool replacesLastMove = false;
    /// The game is over for a reason that the board does not show, such as a resignation.
    bool hasEnded = false;

    /// The study's own, or else a borrowed one. Empty where there is none.
    QString labelAt(Cell cell) const
    {
        for (const auto* all : {&labels, &borrowedLabels}) {
            if (const auto label = all->find(cell); label != all->end())
                return label->second;
        }
        return {};
    }

    bool operator==(const Guide&) const = default;
};

/// A line through one side's row.
struct Stroke {
    Run span;
    Mark mark = Mark::X;

    bool operator==(const Stroke&) const = default;
};

/// A move that has not been played, shown as a small number.
struct ImaginedMove {
    Cell cell;
    Mark mark = Mark::X;

    bool operator==(const ImaginedMove&) const = default;
};

/// A move that the coach points to, and what its reason speaks of.
struct Pointer {
    std::optional<Cell> move{};
    std::vector<Cell> lit{};
    std::vector<Stroke> strokes{};
    /// Numbered from 1.
    std::vector<ImaginedMove> line{};
    /// Why a four cannot be blocked, or could not.
    std::optional<Foul> foul{};

    bool operator==(const Pointer&) const = default;
};

} // namespace noughts
