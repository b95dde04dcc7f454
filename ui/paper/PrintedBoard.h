#pragma once

#include "ui/paper/Diagram.h"

#include <QPainter>

namespace noughts {

/// A diagram's board and coordinates, in lines and flat colours that print well. The window's own
/// painters work in whole pixels, and with shadows.
class PrintedBoard {
public:
    /// In the painter's units.
    static constexpr double cellSide = 100;

    /// The columns and rows that a diagram shows, as x and y.
    static QRect areaOf(const Diagram& diagram);
    /// The same, made square as far as the board allows.
    static QRect squared(const QRect& area, const Rules& rules);

    /// The diagram must outlive it.
    PrintedBoard(const Diagram& diagram, const QRect& area);

    QSizeF size() const;
    /// From the painter's origin.
    void paint(QPainter& painter) const;

private:
    struct Inks {
        QColor ground;
        QColor grid;
        QColor x;
        QColor o;
        /// Behind a winning line.
        QColor band;
        /// Of a rack, or of the small board that is due.
        QColor tint;
        QColor label;
    };

    static Inks inksFor(const Diagram& diagram);
    Layout layout() const { return m_diagram.board.rules().traits().layout; }
    QColor inkOf(Mark mark) const { return mark == Mark::X ? m_inks.x : m_inks.o; }
    QRectF cellsRect() const;
    QPointF centreOf(Cell cell) const;
    QPen gridPen(double weight) const;
    /// A label, a move's number or an age, for each cell that has one.
    std::map<Cell, QString> signs() const;

    void paintIntersections(QPainter& painter) const;
    void paintSquares(QPainter& painter) const;
    void paintRack(QPainter& painter) const;
    void paintRegions(QPainter& painter) const;
    void paintWinningLines(QPainter& painter) const;
    void paintCoordinates(QPainter& painter) const;
    void paintLabel(QPainter& painter, Cell cell, const QString& text) const;
    void paintPiece(QPainter& painter, Cell cell, const QString& sign) const;
    void paintLetter(QPainter& painter, Cell cell, const QString& sign) const;

    const Diagram& m_diagram;
    QRect m_area;
    Inks m_inks;
    /// Lines and coordinates are finer, for their cells, on a small board.
    double m_fineness;
    double m_margin;
    double m_gutter;
};

} // namespace noughts
