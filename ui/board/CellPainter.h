#pragma once

#include "ui/board/BoardLook.h"
#include "ui/board/BoardModel.h"
#include "ui/board/FoulPainter.h"
#include "ui/board/NotePainter.h"
#include "ui/board/StudyNotePainter.h"
#include "ui/board/WinningBand.h"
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
    /// A mark, a stone or a disc.
    struct Piece {
        Mark mark = Mark::None;
        /// A move's number, an offer's letter or nothing.
        QString caption{};
        bool isLast = false;
        bool isVanishing = false;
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
    virtual BandColors bandColors() const { return {m_theme.band, m_theme.bandRim}; }
    /// For the cells that the coach speaks of.
    virtual QColor litColor() const = 0;
    /// Whether a piece hides a line that runs beneath it.
    virtual bool hasSolidPieces() const { return false; }
    virtual void paintWinningLines() const;
    /// What lies over the pieces, and under the coach's numbers and the cursor.
    virtual void paintOverlay() const {}
    virtual void paintCursor() const;
    /// Where any cell's contents lie, in the painter's coordinates.
    virtual QRectF rectOf(Cell other) const { return squareOf(other); }

    QPainter& painter() const { return m_painter; }
    const Theme& theme() const { return m_theme; }
    const BoardModel& model() const { return m_subject.model; }
    const BoardLook& look() const { return m_subject.look; }
    const Rules& rules() const { return m_subject.model.board().rules(); }
    Cell cell() const { return m_subject.cell; }
    bool isLit() const { return std::ranges::count(m_subject.model.pointer().lit, cell()) > 0; }
    QRectF rect() const { return rectOf(cell()); }
    double side() const { return rect().width(); }
    /// The whole square that the view gives to any cell.
    QRectF squareOf(Cell other) const;
    bool hasCursor() const;
    double cursorWidth() const { return std::clamp(side() / 40, 2.0, 3.0); }
    void paintBands(double width, const BandColors& colors) const;
    /// A length as a whole number of device pixels, at least one, so that lines are sharp.
    double wholePixels(double length) const;
    /// Of a grid line that takes this share of a cell's side.
    double lineWidth(double share) const;
    void paintCaption(const QRectF& box, const QString& caption, double pixelSize,
                      const QColor& color) const;

private:
    void paintShade() const;
    void paintStrokes() const;
    /// The view's option, narrowed to the cell's contents.
    QStyleOptionViewItem contentsOption() const;
    ImaginedVisits imaginedVisits() const;
    /// Its number then goes in a corner.
    bool hasRoomForImaginedMark() const { return side() >= 64; }
    void paintSquare() const;
    void paintFailedRows() const;
    const Theme& warningTheme() const;
    FoulPainter foulPainter() const;
    StudyNotePainter studyNotePainter() const;
    void paintFoulRows(const Foul& foul) const;
    QPointF labelOffset(Cell labelled) const;
    void paintFoulLabel(const Foul& foul) const;
    void paintTakenCell(Mark mark) const;
    void paintFreeCell() const;
    /// Whether an engine's line that is being previewed puts a single piece on this free cell.
    bool holdsPreviewedPiece() const;
    void paintPreviewedPiece() const;

    QPainter& m_painter;
    Subject m_subject;
    const Theme& m_theme;
};

} // namespace noughts
