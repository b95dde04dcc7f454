#include "ui/board/RegionCellPainter.h"

#include "ui/board/MarkShape.h"

namespace noughts {

RegionCellPainter::RegionCellPainter(QPainter& painter, const Subject& subject)
    : MarkCellPainter(painter, subject), m_region(subject.model.regionOf(subject.cell))
{
}

QRectF RegionCellPainter::rectOf(Cell other) const
{
    const QRectF square = squareOf(other);
    const double pull = 2 * std::max(1.0, std::round(0.04 * square.width()));
    const Cell centre = Region::centreOf(other);
    return square.marginsRemoved(QMarginsF() + pull / 2)
        .translated(pull * QPointF(centre.column - other.column, other.row - centre.row));
}

QRectF RegionCellPainter::tile() const
{
    return rectOf(m_region.centre).marginsAdded(QMarginsF() + side());
}

void RegionCellPainter::paintTile(const QPen& pen, const QBrush& brush, double inset) const
{
    const double radius = 0.24 * side() - inset;
    painter().setRenderHint(QPainter::Antialiasing);
    painter().setPen(pen);
    painter().setBrush(brush);
    painter().drawRoundedRect(tile().marginsRemoved(QMarginsF() + inset), radius, radius);
}

void RegionCellPainter::paintGround() const
{
    paintTile(Qt::NoPen, m_region.isPlayable ? theme().activeTile : theme().tile);
    if (conquest() > 0)
        paintTile(Qt::NoPen, withAlpha(theme().tintOf(winnerOf(m_region.result)), conquest()));

    const double width = lineWidth(1.0 / 30);
    const double margin = std::round(0.2 * side());
    const QRectF lined = tile().marginsRemoved(QMarginsF() + margin);
    painter().setBrush(withAlpha(theme().grid, m_region.result == Result::Open ? 1 : 0.45));
    for (int line = 1; line < Region::side; ++line) {
        const double offset = line * side() - margin - std::floor(width / 2);
        for (const QRectF& rule :
             {QRectF(lined.left() + offset, lined.top(), width, lined.height()),
              QRectF(lined.left(), lined.top() + offset, lined.width(), width)})
            painter().drawRoundedRect(rule, width / 2, width / 2);
    }
    paintOutlines();
}

/// Solid in the mover's colour where they may play, and dashed in the opponent's where the answer
/// would be.
void RegionCellPainter::paintOutlines() const
{
    const Board& board = model().boardToPlay();
    const double width = std::max(1.5, side() / 15);
    if (m_region.isPlayable) {
        const double own = board.dueRegion() ? width : 0.55 * width;
        paintTile(QPen(theme().colorOf(board.toMove()), own), Qt::NoBrush, -own / 2);
    }
    if (std::ranges::count(look().preview.destinations, m_region.centre) > 0) {
        const QColor color = theme().colorOf(opponent(board.toMove()));
        const bool isOnly = look().preview.destinations.size() == 1;
        QPen dashed(withAlpha(color, isOnly ? 1 : 0.7), (isOnly ? 0.8 : 0.5) * width, Qt::SolidLine,
                    Qt::RoundCap);
        dashed.setDashPattern({2, 2.4});
        paintTile(dashed, withAlpha(color, isOnly && !m_region.isPlayable ? 0.08 : 0),
                  m_region.isPlayable ? 0.9 * width : 0);
    }
    const auto& refused = model().guide().refused;
    if (refused && !m_region.isPlayable && m_region.contains(*refused) &&
        m_region.contains(look().aim.value_or(*refused)))
        paintTile(Qt::NoPen, withAlpha(theme().bad, 0.16));
}

double RegionCellPainter::conquest() const
{
    if (winnerOf(m_region.result) == Mark::None)
        return 0;
    const Board& board = model().board();
    if (board.ply() == 0 || board.followsPass() || !m_region.contains(board.moves().back()))
        return 1;
    return std::min(1.0, look().lineProgress * (board.outcome().lines.empty() ? 1 : 3));
}

/// The marks of a closed board no longer matter, except to someone who is setting it up.
void RegionCellPainter::paintPiece(const Piece& piece) const
{
    Piece small = piece;
    small.victory = 0;
    if (!model().guide().allowsAnyCell) {
        const double fading = m_region.result == Result::Draw ? 0.6 : 0.84 * conquest();
        small.opacity *= 1 - fading * (piece.isLast ? 0.5 : 1);
    }
    MarkCellPainter::paintPiece(small);
}

void RegionCellPainter::paintOverlay() const
{
    const bool isSetUp = model().guide().allowsAnyCell;
    const bool hasRings = winnerOf(model().board().outcome().result) == Mark::O;
    if (!isSetUp)
        paintBands((hasRings ? 2.55 : 1.5) * side(), bandColors());
    if (conquest() <= 0)
        return;
    const Mark winner = winnerOf(m_region.result);
    paintMark(painter(), tile().marginsAdded(QMarginsF() + 0.15 * side()), winner,
              withAlpha(theme().strongColorOf(winner), isSetUp ? 0.2 : 1), conquest());
}

} // namespace noughts
