#include "ui/board/BoardDelegate.h"

#include "ui/board/MarkShape.h"
#include "ui/board/NotePainter.h"
#include "ui/style/Theme.h"

#include <cmath>

namespace noughts {
namespace {

/// From this size a cell has room for a move number beside its mark.
constexpr double roomyCell = 64;

void paintPad(QPainter& painter, const QRectF& cell, const QPen& pen, const QBrush& brush)
{
    const double inset = std::max(2.0, 0.07 * cell.width());
    const double radius = 0.12 * cell.width();
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRoundedRect(cell.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void paintMoveNumber(QPainter& painter, const QStyleOptionViewItem& option, int number, Mark mark)
{
    const QRectF cell = option.rect;
    const bool isRoomy = cell.width() >= roomyCell;
    QFont font = option.font;
    font.setBold(!isRoomy);
    font.setPixelSize(
        qRound(isRoomy ? 7 + 0.06 * cell.width() : (number < 100 ? 0.46 : 0.38) * cell.width()));
    painter.setFont(font);
    const Theme& theme = Theme::of(option.palette);
    painter.setPen(isRoomy ? theme.mutedText : theme.colorOf(mark));
    const double margin = isRoomy ? 0.085 * cell.width() : 0;
    painter.drawText(cell.adjusted(0, margin, 0, 0), QString::number(number),
                     QTextOption(isRoomy ? Qt::AlignHCenter | Qt::AlignTop : Qt::AlignCenter));
}

} // namespace

BoardDelegate::BoardDelegate(const BoardModel& model, QObject* parent)
    : QAbstractItemDelegate(parent), m_model(model)
{
}

void BoardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const
{
    painter->save();
    painter->setClipRect(option.rect, Qt::IntersectClip);
    paintGrid(*painter, option, index);
    painter->setRenderHint(QPainter::Antialiasing);
    paintContent(*painter, option, index);
    paintLines(*painter, option, m_model.cellOf(index));
    if (m_look.showsCursor && option.state.testFlag(QStyle::State_HasFocus)) {
        const double width = std::clamp(option.rect.width() / 40.0, 2.0, 3.0);
        paintPad(*painter, option.rect, QPen(Theme::of(option.palette).text, width), Qt::NoBrush);
    }
    painter->restore();
}

QSize BoardDelegate::sizeHint(const QStyleOptionViewItem& /*option*/,
                              const QModelIndex& /*index*/) const
{
    return {1, 1}; // The view sets the size of its cells.
}

/// Each cell draws its left and top edges in whole device pixels, so they are sharp at any scale.
void BoardDelegate::paintGrid(QPainter& painter, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const
{
    const QRectF cell = option.rect;
    const double scale = painter.device()->devicePixelRatioF();
    const double width = std::max(1.0, std::floor(cell.width() * scale / 45)) / scale;
    const QColor color = Theme::of(option.palette).grid;
    const QRectF left(cell.topLeft(), QSizeF(width, cell.height()));
    const QRectF top(cell.topLeft(), QSizeF(cell.width(), width));
    // 3x3 is the open grid that everyone draws. Larger boards read better with a border.
    const bool hasBorder = m_model.board().rules().cellCount() > 9;
    if (hasBorder || index.column() > 0)
        painter.fillRect(left, color);
    if (hasBorder || index.row() > 0)
        painter.fillRect(top, color);
    if (hasBorder && index.column() == m_model.columnCount() - 1)
        painter.fillRect(left.translated(cell.width() - width, 0), color);
    if (hasBorder && index.row() == m_model.rowCount() - 1)
        painter.fillRect(top.translated(0, cell.height() - width), color);
}

void BoardDelegate::paintContent(QPainter& painter, const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const
{
    const Theme& theme = Theme::of(option.palette);
    const auto mark = static_cast<Mark>(index.data(BoardModel::MarkRole).toInt());
    const Cell cell = m_model.cellOf(index);
    const bool isLit = std::ranges::count(m_model.pointer().lit, cell) > 0;
    if (isLit)
        paintPad(painter, option.rect, Qt::NoPen, withAlpha(theme.good, 0.16));
    if (mark == Mark::None) {
        paintFreeCell(painter, option, cell);
        return;
    }

    const QColor color = theme.colorOf(mark);
    const bool isLast = index.data(BoardModel::IsLastMoveRole).toBool();
    if (isLast && !isLit)
        paintPad(painter, option.rect, Qt::NoPen,
                 withAlpha(color, option.rect.width() < roomyCell ? 0.24 : 0.11));

    double strength = 1;
    if (!m_model.board().outcome().lines.empty() && !index.data(BoardModel::IsWinningRole).toBool())
        strength -= 0.28 * m_look.lineProgress;
    if (m_look.showsMoveNumbers && option.rect.width() < roomyCell)
        strength *= 0.25;
    paintMark(painter, option.rect, mark, withAlpha(color, strength),
              isLast ? m_look.markProgress : 1);
    if (m_look.showsMoveNumbers)
        paintMoveNumber(painter, option, index.data(BoardModel::MoveNumberRole).toInt(), mark);
}

void BoardDelegate::paintFreeCell(QPainter& painter, const QStyleOptionViewItem& option,
                                  Cell cell) const
{
    const Theme& theme = Theme::of(option.palette);
    const auto paintFaint = [&](Mark mark, double strength) {
        paintMark(painter, option.rect, mark, withAlpha(theme.colorOf(mark), strength));
    };
    if (cell == m_model.pointer().move)
        paintPad(painter, option.rect, QPen(theme.good, std::max(2.5, option.rect.width() / 36.0)),
                 Qt::NoBrush);

    const auto step = std::ranges::find(m_look.preview, cell);
    const auto note = m_model.values().find(cell);
    const bool isPointedAt = option.state.testFlag(m_look.showsCursor ? QStyle::State_HasFocus
                                                                      : QStyle::State_MouseOver);
    if (step != m_look.preview.end() && step != m_look.preview.begin()) {
        const auto later = static_cast<int>(step - m_look.preview.begin());
        const Mark mark = moverAfter(m_model.board().ply() + later);
        paintFaint(mark, 0.3);
        paintMoveNumber(painter, option, later + 1, mark);
    } else if (note != m_model.values().end()) {
        if (isPointedAt)
            paintFaint(m_model.board().toMove(), 0.25);
        paintValueNote(painter, option, note->second);
    } else if (isPointedAt && m_look.ghost != Mark::None) {
        paintFaint(m_look.ghost, 0.25);
    }
}

/// Every cell draws the whole line, clipped to itself: a diagonal crosses its neighbours' corners.
void BoardDelegate::paintLines(QPainter& painter, const QStyleOptionViewItem& option,
                               Cell cell) const
{
    const Theme& theme = Theme::of(option.palette);
    const double side = option.rect.width();
    const auto paintRun = [&](const Run& run, const QPen& pen) {
        const auto centreOf = [&](Cell other) {
            return QRectF(option.rect).center() +
                   side * QPointF(other.column - cell.column, cell.row - other.row);
        };
        const QPointF overshoot = 0.33 * side * QPointF(run.direction.columns, -run.direction.rows);
        const QLineF whole(centreOf(run.first) - overshoot, centreOf(run.last()) + overshoot);
        painter.setPen(pen);
        painter.drawLine(whole.p1(), whole.pointAt(m_look.lineProgress));
    };
    if (m_look.lineProgress <= 0)
        return;

    const Board& board = m_model.board();
    const double width = std::max(2.5, 0.055 * side);
    const bool crossesNumbers = m_look.showsMoveNumbers && side < roomyCell;
    for (const Run& run : board.outcome().lines)
        paintRun(run, QPen(withAlpha(theme.text, crossesNumbers ? 0.3 : 1), width, Qt::SolidLine,
                           Qt::RoundCap));
    if (const auto overline = board.overline(); overline && board.outcome().lines.empty())
        paintRun(*overline, QPen(theme.mutedText, 0.7 * width, Qt::DotLine, Qt::RoundCap));
}

} // namespace noughts
