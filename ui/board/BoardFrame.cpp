#include "ui/board/BoardFrame.h"

#include "ui/MoveTiming.h"
#include "ui/board/Celebration.h"
#include "ui/board/DropLane.h"
#include "ui/board/StoneCellPainter.h"
#include "ui/style/Theme.h"
#include "ui/words/Naming.h"

#include <QPainter>

namespace noughts {
namespace {

/// The shorter side of a frame is this many times the room for its coordinates.
constexpr int guttersAcross = 30;

} // namespace

BoardFrame::BoardFrame(QWidget* parent)
    : QWidget(parent),
      m_model(new BoardModel),
      m_view(new BoardView(*m_model, this)),
      m_celebration(new Celebration(this))
{
    m_model->setParent(this); // After the view, so that it is destroyed after it.
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(m_model, &BoardModel::modelReset, this, &BoardFrame::followRules);
    connect(m_model, &BoardModel::positionChanging, m_celebration, &Celebration::stop);
}

void BoardFrame::setShowsCoordinates(bool shows)
{
    if (std::exchange(m_showsCoordinates, shows) != shows)
        update();
}

void BoardFrame::setShowsStones(bool shows)
{
    if (std::exchange(m_wantsStones, shows) != shows)
        followRules();
}

void BoardFrame::makeStill()
{
    m_isStill = true;
    m_view->setAnimated(false);
    followRules();
}

void BoardFrame::celebrate(LocalResult moment)
{
    // A disc decides nothing until it has landed.
    m_celebration->start(moment, m_model->layout() == Layout::Columns
                                     ? MoveTiming::of(m_model->board()).mark
                                     : std::chrono::milliseconds(0));
    placeCelebration();
}

QSizeF BoardFrame::proportions() const
{
    const QSizeF cells(m_model->columnCount(), m_model->rowCount() + (hasLane() ? 1 : 0));
    const double edge = std::min(cells.width(), cells.height()) / (guttersAcross - 2);
    return cells.grownBy({edge, hasTopGutter() ? edge : 0, edge, edge});
}

QSize BoardFrame::minimumSizeHint() const
{
    return {240, 240};
}

void BoardFrame::resizeEvent(QResizeEvent* /*event*/)
{
    placeView();
}

void BoardFrame::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_view->showsStones())
        paintWood(painter, m_view->geometry().marginsAdded(QMargins() + gutter()), palette());
    if (m_showsCoordinates)
        paintCoordinates(painter);
}

int BoardFrame::gutter() const
{
    const int shorter = std::min(width(), height());
    // A frame of a usable size keeps room for coordinates that can be read.
    return std::max(shorter / guttersAcross, std::min(shorter / 20, 15));
}

void BoardFrame::followRules()
{
    m_view->setShowsStones(m_wantsStones && Naming::suitsStones(m_model->board().rules()));
    if (hasLane() && !m_lane) {
        m_lane = new DropLane(*m_model, *m_view, this);
        m_lane->stackUnder(m_celebration);
    }
    if (m_lane)
        m_lane->setVisible(hasLane());
    placeView();
}

void BoardFrame::placeView()
{
    const QRect room =
        contentsRect().adjusted(gutter(), hasTopGutter() ? gutter() : 0, -gutter(), -gutter());
    const int rows = m_model->rowCount() + (hasLane() ? 1 : 0);
    const int side =
        std::max(1, std::min(room.width() / m_model->columnCount(), room.height() / rows));
    m_view->setCellSize(side);
    m_view->move(room.left() + (room.width() - m_view->width()) / 2,
                 room.top() + (room.height() + rows * side) / 2 - m_view->height());
    if (hasLane())
        m_lane->setGeometry(m_view->x(), m_view->y() - side, m_view->width(), side);
    placeCelebration();
    update();
}

void BoardFrame::placeCelebration()
{
    const auto moves = m_model->board().moves();
    const QRect lastMove =
        moves.empty() || moves.back() == passMove
            ? QRect(rect().center(), QSize(1, 1))
            : m_view->visualRect(m_model->indexOf(moves.back())).translated(m_view->pos());
    m_celebration->setGeometry(rect());
    m_celebration->setPlaces(m_view->geometry(), lastMove);
}

void BoardFrame::paintCoordinates(QPainter& painter) const
{
    const QRect cells = m_view->geometry();
    const int side = m_view->columnWidth(0);
    // Two digits are wider than a letter is tall.
    const double share = m_model->rowCount() > 9 ? 0.62 : 0.78;
    QFont sized = font();
    sized.setPixelSize(std::max(1, qRound(std::min(0.62 * side, share * gutter()))));
    painter.setFont(sized);
    const bool isOnWood = m_view->showsStones();
    painter.setPen((isOnWood ? Theme::woodOf(palette()) : Theme::of(palette())).mutedText);
    // On wood they keep clear of its edge.
    const int inward = isOnWood ? gutter() / 8 : 0;
    const auto paintLabel = [&](const QRect& rect, int section, Qt::Orientation orientation) {
        painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip,
                         m_model->headerData(section, orientation, Qt::DisplayRole).toString());
    };
    for (int column = 0; column < m_model->columnCount(); ++column)
        paintLabel({cells.left() + column * side, cells.bottom() - inward, side, gutter()}, column,
                   Qt::Horizontal);
    for (int row = 0; row < m_model->rowCount(); ++row)
        paintLabel({cells.left() - gutter() + inward, cells.top() + row * side, gutter(), side},
                   row, Qt::Vertical);
}

} // namespace noughts
