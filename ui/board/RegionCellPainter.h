#pragma once

#include "ui/board/MarkCellPainter.h"

namespace noughts {

/// A cell of one of nine small boards. Each board is a tile, which shows whether it is in play,
/// whether the move pointed at would lead to it, and who has won it.
class RegionCellPainter final : public MarkCellPainter {
public:
    RegionCellPainter(QPainter& painter, const Subject& subject);

private:
    void paintGround() const override;
    void paintPiece(const Piece& piece) const override;
    QColor colorOf(const Piece& piece) const override { return theme().strongColorOf(piece.mark); }
    /// The line joins boards, so it is part of the overlay.
    void paintWinningLines() const override {}
    void paintOverlay() const override;
    /// The cells of a board draw together, which leaves a gap between the tiles.
    QRectF rectOf(Cell other) const override;

    QRectF tile() const;
    /// Fills and outlines the tile, less `inset` on each side.
    void paintTile(const QPen& pen, const QBrush& brush, double inset = 0) const;
    void paintOutlines() const;
    /// How much of the winner's large mark is drawn yet. 0 where nobody has won the board.
    double conquest() const;

    const Region& m_region;
};

} // namespace noughts
