#include "ui/board/BoardFrame.h"

#include "ui/style/Card.h"
#include "ui/style/Theme.h"

#include <QPainter>

namespace noughts {

BoardFrame::BoardFrame(QWidget* parent)
    : QWidget(parent), m_model(new BoardModel), m_view(new BoardView(*m_model, this))
{
    m_model->setParent(this); // After the view, so that it is destroyed after it.
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(m_model, &BoardModel::modelReset, this, &BoardFrame::placeView);
    connect(m_model, &BoardModel::dataChanged, this, [this] {
        if (std::exchange(m_isPointing, m_model->pointer().move.has_value()) !=
            m_model->pointer().move.has_value())
            update();
    });
}

void BoardFrame::setShowsCoordinates(bool shows)
{
    m_showsCoordinates = shows;
    placeView();
}

QImage BoardFrame::picture() const
{
    constexpr int scale = 2;
    const QSize cells(m_model->columnCount(), m_model->rowCount());
    BoardFrame copy;
    copy.resize(cells.scaled(560, 560, Qt::KeepAspectRatio) + QSize(64, 64));
    copy.view().setAnimated(false);
    copy.view().setShowsMoveNumbers(m_view->showsMoveNumbers());
    copy.model().setBoard(m_model->board());
    copy.setShowsCoordinates(m_showsCoordinates);

    QImage image(copy.size() * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    copy.render(&image);
    return image;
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
    paintCard(painter, rect(), palette());
    if (m_showsCoordinates || m_isPointing)
        paintCoordinates(painter);
}

int BoardFrame::margin() const
{
    const int plain = std::min(width(), height()) / (20 + m_model->columnCount()) + 2;
    return m_showsCoordinates ? std::max(plain, fontMetrics().height() + 10) : plain;
}

void BoardFrame::placeView()
{
    const QSize room = size() - 2 * QSize(margin(), margin());
    m_view->setCellSize(std::max(1, std::min(room.width() / m_model->board().rules().width(),
                                             room.height() / m_model->board().rules().height())));
    m_isPointing = m_model->pointer().move.has_value();
    m_view->move((width() - m_view->width()) / 2, (height() - m_view->height()) / 2);
    update();
}

void BoardFrame::paintCoordinates(QPainter& painter) const
{
    const QRect cells = m_view->geometry();
    const int side = m_view->columnWidth(0);
    QFont small = font();
    small.setPixelSize(std::clamp(std::min(side, margin()) * 2 / 3, 1, fontInfo().pixelSize()));
    painter.setFont(small);
    painter.setPen(Theme::of(palette()).mutedText);
    const auto paintLabel = [&](const QRect& rect, int section, Qt::Orientation orientation) {
        painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip,
                         m_model->headerData(section, orientation, Qt::DisplayRole).toString());
    };
    for (int column = 0; column < m_model->columnCount(); ++column)
        paintLabel({cells.left() + column * side, cells.bottom(), side, margin()}, column,
                   Qt::Horizontal);
    for (int row = 0; row < m_model->rowCount(); ++row)
        paintLabel({cells.left() - margin(), cells.top() + row * side, margin(), side}, row,
                   Qt::Vertical);
}

} // namespace noughts
