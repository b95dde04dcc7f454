#pragma once

#include "ui/board/CellPainter.h"

namespace noughts {

/// A round hole in an upright rack, behind which the discs fall.
class ColumnCellPainter final : public CellPainter {
public:
    ColumnCellPainter(QPainter& painter, const Subject& subject);

private:
    void paintGround() const override;
    void paintPad(const QPen& pen, const QBrush& brush) const override;
    void paintPiece(const Piece& piece) const override;
    void paintCursor() const override;
    BandColors bandColors() const override { return {theme().star, theme().star}; }
    QColor litColor() const override { return withAlpha(theme().good, 0.45); }
    bool hasSolidPieces() const override { return true; }

    bool isInAimedColumn() const { return look().aim && look().aim->column == cell().column; }
    QColor rackColor() const;
    void outlineColumn(const QColor& color) const;
    void paintCircle(double radius, const QPen& pen, const QBrush& brush) const;
};

} // namespace noughts
