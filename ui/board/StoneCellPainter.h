#pragma once

#include "ui/board/CellPainter.h"

namespace noughts {

/// An intersection of a lined wooden board, with a black or a white stone.
class StoneCellPainter final : public CellPainter {
public:
    StoneCellPainter(QPainter& painter, const Subject& subject);

private:
    void paintGround() const override;
    void paintPad(const QPen& pen, const QBrush& brush) const override;
    void paintPiece(const Piece& piece) const override;
    void clearForNote() const override;
    QColor litColor() const override { return 0x1FA055; }
    bool hasSolidPieces() const override { return true; }

    void paintDisc(double radius, const QBrush& brush) const;
};

/// The ground for the stones, which their cells leave to whoever shows them.
void paintWood(QPainter& painter, const QRectF& rect, const QPalette& palette);

/// The points that a lined board marks with a dot, as on a go board.
bool isStarPoint(const Rules& rules, Cell cell);

} // namespace noughts
