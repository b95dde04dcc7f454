#include "ui/board/DropLane.h"

#include "ui/board/Disc.h"

#include <QCoreApplication>
#include <QMouseEvent>

namespace noughts {

DropLane::DropLane(const BoardModel& model, BoardView& view, QWidget* parent)
    : QWidget(parent), m_model(model), m_view(view)
{
    setObjectName("dropLane");
    setMouseTracking(true);
    const auto follow = [this] {
        setCursor(m_view.viewport()->cursor());
        update();
    };
    connect(&view, &BoardView::lookChanged, this, follow);
    connect(&model, &BoardModel::dataChanged, this, follow);
}

bool DropLane::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        m_view.setFocus(Qt::MouseFocusReason);
        [[fallthrough]];
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove: {
        const auto* mouse = dynamic_cast<QMouseEvent*>(event);
        QMouseEvent below(mouse->type(), QPointF(mouse->position().x(), 0), mouse->globalPosition(),
                          mouse->button(), mouse->buttons(), mouse->modifiers());
        QCoreApplication::sendEvent(m_view.viewport(), &below);
        return true;
    }
    case QEvent::Leave:
        m_view.pointAt(std::nullopt);
        return true;
    default:
        return QWidget::event(event);
    }
}

void DropLane::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::of(palette());
    const BoardLook& look = m_view.look();
    const double side = height();
    const auto placeOf = [&](int column) { return QRectF(column * side, 0, side, side); };
    const auto isOpen = [&](int column) {
        return !m_model.boardToPlay().check(m_model.boardToPlay().landingOf({column, 0}));
    };
    QPainter painter(this);

    QFont sized = font();
    sized.setPixelSize(qRound(std::clamp(0.24 * side, 8.0, 28.0)));
    painter.setFont(sized);
    painter.setPen(theme.mutedText);
    for (int column = 0; column < std::min(m_model.columnCount(), BoardView::lastDigit); ++column) {
        if (isOpen(column))
            painter.drawText(placeOf(column).adjusted(0, 0.2 * side, 0, 0), Qt::AlignCenter,
                             QString::number(column + 1));
    }

    // The disc waits over the coach's column until the player aims it.
    const std::optional<Cell> advised = m_model.pointer().move;
    const int column = advised && !look.aim ? advised->column : m_view.pointedCell().column;
    if (const auto disc = FallingDisc::of(m_model, look)) {
        const double fallen = m_model.rowCount() - disc->cell.row - disc->height;
        paintDisc(painter, placeOf(disc->cell.column).translated(0, fallen * side), disc->mark,
                  theme);
    } else if (look.ghost != Mark::None && isOpen(column)) {
        paintDisc(painter, placeOf(column), look.ghost, theme);
    }
    if (advised) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.good, std::max(3.0, side / 16)));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(placeOf(advised->column).center(), 0.46 * side, 0.46 * side);
    }
}

} // namespace noughts
