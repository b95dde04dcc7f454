#pragma once

#include "ui/board/BoardLook.h"
#include "ui/board/BoardModel.h"
#include "ui/board/FoulPainter.h"
#include "ui/style/Theme.h"

#include <QPainter>
#include <QStyleOption>

namespace noughts {

/// Decides what one cell shows, and in what order. A subclass gives each thing its shape.
class CellPainter {
public:
    struct Subject {
        const BoardModel& model;
        Cell cell;
        const BoardLook& look;
        const QStyleOptionViewItem& option;
    };

    virtual ~CellPainter() = default;

    /// The painter must be clipped to the cell.
    void paint() const;

protected:
    /// A mark or a stone.
    struct Piece {
        Mark mark = Mark::None;
        /// 0 for none.
        int number = 0;
        bool isLast = false;
        double opacity = 1;
        /// How much of it is drawn yet.
        double progress = 1;
        /// How far the winning line has taken it in, from 0 to 1.
        double victory = 0;
    };

    CellPainter(QPainter& painter, const Subject& subject, const Theme& theme);

    /// Called with antialiasing off.
    virtual void paintGround() const = 0;
    /// The shape that picks the cell out.
    virtual void paintPad(const QPen& pen, const QBrush& brush) const = 0;
    virtual void paintPiece(const Piece& piece) const = 0;
    /// Makes room for a note's text.
    virtual void clearForNote() const {}
    virtual QColor winningColor(Mark winner) const = 0;
    /// For the cells that the coach speaks of.
    virtual QColor litColor() const = 0;

    /// Of the line that ended the game. One that loses is grey.
    QColor lineColor(Mark owner) const;
    QPainter& painter() const { return m_painter; }
    const Theme& theme() const { return m_theme; }
    const Rules& rules() const { return m_subject.model.board().rules(); }
    Cell cell() const { return m_subject.cell; }
    bool isLit() const { return std::ranges::count(m_subject.model.pointer().lit, cell()) > 0; }
    QRectF rect() const { return m_subject.option.rect; }
    double side() const { return rect().width(); }
    /// Where any cell lies, in the painter's coordinates.
    QRectF rectOf(Cell other) const;
    /// A length as a whole number of device pixels, at least one, so that lines are sharp.
    double wholePixels(double length) const;
    void paintNumber(const QRectF& box, int number, double pixelSize, const QColor& color) const;

private:
    void paintShade() const;
    void paintStrokes() const;
    /// Its number and its side.
    std::optional<std::pair<int, Mark>> imaginedMove() const;
    void paintWinningLines() const;
    void paintSquare() const;
    void paintFailedRows() const;
    const Theme& warningTheme() const;
    FoulPainter foulPainter() const;
    void paintFoulRows(const Foul& foul) const;
    QPointF labelOffset(Cell labelled) const;
    void paintFoulLabel(const Foul& foul) const;
    void paintTakenCell(Mark mark) const;
    void paintFreeCell() const;
    void paintNextMove() const;
    void paintLabel(const QString& label) const;
    double victory() const;

    QPainter& m_painter;
    Subject m_subject;
    const Theme& m_theme;
};

} // namespace noughts
