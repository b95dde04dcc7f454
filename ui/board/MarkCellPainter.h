#pragma once

#include "ui/board/CellPainter.h"

namespace noughts {

/// A square of the grid, with an X or an O.
class MarkCellPainter : public CellPainter {
public:
    MarkCellPainter(QPainter& painter, const Subject& subject);

protected:
    void paintPad(const QPen& pen, const QBrush& brush) const override;
    void paintPiece(const Piece& piece) const override;
    virtual QColor colorOf(const Piece& piece) const;

private:
    void paintGround() const override;
    QColor litColor() const override { return theme().tintGood; }

    void paintFace(const Piece& piece, const QColor& markColor) const;
};

} // namespace noughts
