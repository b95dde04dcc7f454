#pragma once

#include "ui/board/CellPainter.h"

namespace noughts {

/// A square of the grid, with an X or an O. Winning marks are beads on the line, so that it never
/// lies on their strokes.
class MarkCellPainter : public CellPainter {
public:
    MarkCellPainter(QPainter& painter, const Subject& subject);

protected:
    void paintPad(const QPen& pen, const QBrush& brush) const override;
    void paintPiece(const Piece& piece) const override;

private:
    void paintGround() const override;
    QColor winningColor(Mark winner) const override { return theme().colorOf(winner); }
    QColor litColor() const override { return withAlpha(theme().good, 0.2); }

    void paintFace(const Piece& piece, const QColor& markColor, const QColor& numberColor) const;
};

} // namespace noughts
