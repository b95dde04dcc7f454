#pragma once

#include "engine/game/Board.h"
#include "ui/board/CellNote.h"

#include <QWidget>

namespace noughts {

/// A position with a caption, for the help.
struct Lesson {
    QString title;
    QString text;
    Rules rules;
    std::vector<Cell> moves;
    Pointer pointer{};
    Guide guide{};
    bool showsMoveNumbers = false;
    Setup setup{};
    /// The cell that the side to move is pointing at.
    std::optional<Cell> aim{};

    Board board() const;
    /// As the board itself paints it, in the theme and at the resolution of `page`.
    QImage picture(int side, const QWidget& page) const;
};

} // namespace noughts
