#include "ui/board/StudyNotePainter.h"

#include "ui/board/MarkShape.h"

namespace noughts {

void StudyNotePainter::paintNote() const
{
    constexpr double cornerShare = 0.6;
    const QString label = m_model.guide().labelAt(m_place.cell);
    const bool hasLabel = !label.isEmpty();
    const auto note = m_model.values().find(m_place.cell);
    if (note == m_model.values().end()) {
        if (hasLabel)
            paintLabel(label);
    } else if (note->second.rank) {
        m_painter.save();
        m_painter.translate(m_place.rect.center() + side() * QPointF(0.31, -0.31));
        m_painter.scale(cornerShare, cornerShare);
        m_painter.translate(-m_place.rect.center());
        hasLabel ? paintLabel(label) : paintNextMove();
        m_painter.restore();
    }
}

void StudyNotePainter::paintNextMove() const
{
    const std::vector<Cell>& moves = m_model.guide().nextMoves;
    const Mark mover = m_model.board().toMove();
    if (std::ranges::count(m_model.guide().borrowedMoves, m_place.cell) > 0) {
        const QColor ofStone = mover == Mark::X ? Qt::black : Qt::white;
        const double ring = std::clamp(0.15 * side(), 3.0, 10.0);
        m_painter.setPen(QPen(
            withAlpha(m_place.showsStones ? ofStone : m_theme.colorOf(mover), 0.85), 0.4 * ring));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawEllipse(m_place.rect.center(), ring, ring);
    }
    if (std::ranges::count(moves, m_place.cell) == 0)
        return;
    const double radius =
        std::clamp(0.17 * side(), 3.0, 11.0) * (moves.front() == m_place.cell ? 1 : 0.65);
    const QRectF dot(m_place.rect.center() - QPointF(radius, radius),
                     QSizeF(2 * radius, 2 * radius));
    if (m_place.showsStones) {
        paintStone(m_painter, dot, mover, Theme::light().palette());
        return;
    }
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(withAlpha(m_theme.colorOf(mover), 0.7));
    m_painter.drawEllipse(dot);
}

/// That of a move in the tree is bold, and on a tint. A borrowed one is in italics.
void StudyNotePainter::paintLabel(const QString& label) const
{
    const bool isNextMove = std::ranges::count(m_model.guide().nextMoves, m_place.cell) > 0 ||
                            std::ranges::count(m_model.guide().borrowedMoves, m_place.cell) > 0;
    const bool isOnMark = m_model.board().at(m_place.cell) != Mark::None;
    QFont font = m_place.font;
    font.setBold(isNextMove);
    font.setItalic(!m_model.guide().labels.contains(m_place.cell));
    font.setPixelSize(std::max(7, qRound((isOnMark ? 0.36 : 0.46) * side())));
    const double fit = 0.86 * side() / std::max(1.0, QFontMetricsF(font).horizontalAdvance(label));
    font.setPixelSize(std::max(7, qRound(font.pixelSize() * std::clamp(fit, 0.55, 1.0))));
    const QFontMetricsF metrics(font);
    const QString text = metrics.elidedText(label, Qt::ElideRight, side());
    QRectF plate(0, 0,
                 std::min(side(), std::max(metrics.horizontalAdvance(text) + 4, metrics.height())),
                 metrics.height());
    plate.moveCenter(m_place.rect.center());
    m_painter.setPen(Qt::NoPen);
    for (const QColor& fill : {m_theme.surface, withAlpha(m_theme.colorOf(m_model.board().toMove()),
                                                          isNextMove ? 0.2 : 0)}) {
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(plate, 4, 4);
    }
    m_painter.setFont(font);
    m_painter.setPen(m_theme.text);
    m_painter.drawText(m_place.rect, Qt::AlignCenter, text);
}

} // namespace noughts
