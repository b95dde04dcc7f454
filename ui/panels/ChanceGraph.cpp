#include "ui/panels/ChanceGraph.h"

#include "ui/style/Labels.h"
#include "ui/style/Theme.h"
#include "ui/words/Naming.h"
#include "ui/words/SideWords.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace noughts {
namespace {

/// The dots of a good move and of a mistake differ in shape as well as in colour.
void paintDot(QPainter& painter, QPointF centre, bool isGood, const Theme& theme)
{
    painter.setPen(QPen(theme.surface, 1));
    painter.setBrush(isGood ? theme.good : theme.bad);
    if (isGood)
        painter.drawPolygon(QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}}).translated(centre));
    else
        painter.drawEllipse(centre, 4, 4);
}

} // namespace

ChanceGraph::ChanceGraph(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Who stood better, move by move"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void ChanceGraph::display(Task::Graph graph)
{
    m_graph = std::move(graph);
    m_graph.ply = std::min(m_graph.ply, lastPly());
    update();
}

bool ChanceGraph::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_graph.heights.size() < 2)
        return QWidget::event(event);
    constexpr double reach = 8;
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    const auto distanceTo = [&](const Task::Graph::Note& note) {
        return std::abs(pointOf(note.ply).x() - help->x());
    };
    const auto note = std::ranges::min_element(m_graph.notes, {}, distanceTo);
    const QString text = note != m_graph.notes.end() && distanceTo(*note) < reach
                             ? note->text
                             : tr("The higher the line, the better for %1. Click to go to a move.")
                                   .arg(SideWords::name(Mark::X, m_graph.rules));
    QToolTip::showText(help->globalPos(), "<p>" + text.toHtmlEscaped(), this);
    return true;
}

void ChanceGraph::paintEvent(QPaintEvent* /*event*/)
{
    if (m_graph.heights.size() < 2)
        return;
    const Theme& theme = plotTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(font(), 0.82));
    painter.setPen(hasFocus() ? QPen(Theme::of(palette()).text, 2) : QPen(Qt::NoPen));
    painter.setBrush(hasStones() ? theme.surface : theme.window);
    painter.drawRoundedRect(frame(), 6, 6);
    if (const auto slide = m_graph.slide) {
        painter.fillRect(QRectF(QPointF(pointOf(slide->first).x(), frame().top()),
                                QPointF(pointOf(slide->second).x(), frame().bottom())),
                         withAlpha(theme.bad, 0.12));
    }

    QPolygonF curve;
    for (int ply = 0; ply <= lastPly(); ++ply)
        curve << pointOf(ply);
    paintLeads(painter, curve);
    const double cursor = pointOf(m_graph.ply).x();
    painter.setPen(QPen(theme.mutedText, 1, Qt::DashLine));
    painter.drawLine(QLineF(cursor, frame().top(), cursor, frame().bottom()));
    painter.setPen(QPen(theme.text, 1.5));
    painter.drawPolyline(curve);
    for (const Task::Graph::Note& note : m_graph.notes)
        paintDot(painter, pointOf(note.ply), note.remark == u'!', dotTheme());
    paintKey(painter);
}

void ChanceGraph::paintLeads(QPainter& painter, const QPolygonF& curve) const
{
    const Theme& theme = plotTheme();
    const double middle = plot().center().y();
    for (const Mark mark : {Mark::X, Mark::O}) {
        painter.setClipRect(QRectF(0, mark == Mark::X ? 0 : middle, width(), middle));
        painter.setPen(Qt::NoPen);
        const QColor stone = mark == Mark::X ? Qt::black : Qt::white;
        painter.setBrush(hasStones() ? withAlpha(stone, 0.85)
                                     : withAlpha(theme.colorOf(mark), 0.3));
        painter.drawPolygon(QPolygonF(curve)
                            << QPointF(plot().right(), middle) << QPointF(plot().left(), middle));
        painter.setPen(theme.mutedText);
        painter.drawText(frame().adjusted(6, 1, 0, -1),
                         mark == Mark::X ? Qt::AlignTop : Qt::AlignBottom,
                         tr("%1 ahead").arg(SideWords::name(mark, m_graph.rules)));
    }
    painter.setClipping(false);
}

void ChanceGraph::paintKey(QPainter& painter) const
{
    const Theme& theme = Theme::of(palette());
    QRectF room(2, frame().bottom(), width(), height() - frame().bottom());
    for (const bool isGood : {false, true}) {
        const QString text = isGood ? "! " + tr("good move") : "? " + tr("mistake");
        if (room.left() + 13 + painter.fontMetrics().horizontalAdvance(text) > width())
            return;
        paintDot(painter, {room.left() + 5, room.center().y()}, isGood, dotTheme());
        room.adjust(13, 0, 0, 0);
        painter.setPen(theme.mutedText);
        painter.drawText(room, Qt::AlignVCenter, text);
        room.adjust(painter.fontMetrics().horizontalAdvance(text) + 10, 0, 0, 0);
    }
}

void ChanceGraph::mousePressEvent(QMouseEvent* event)
{
    emit plyChosen(plyAt(event->position().x()));
}

void ChanceGraph::mouseMoveEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void ChanceGraph::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        emit plyChosen(m_graph.ply + (event->key() == Qt::Key_Left ? -1 : 1));
    else
        QWidget::keyPressEvent(event);
}

bool ChanceGraph::hasStones() const
{
    return Naming::hasStones(m_graph.rules);
}

/// Black and white need a ground between them, in either theme.
const Theme& ChanceGraph::plotTheme() const
{
    return hasStones() ? Theme::woodOf(palette()) : Theme::of(palette());
}

/// The light theme's dots have a white rim, which shows on black.
const Theme& ChanceGraph::dotTheme() const
{
    return hasStones() ? Theme::light() : Theme::of(palette());
}

QRectF ChanceGraph::frame() const
{
    return QRectF(rect()).adjusted(1, 1, -1, -fontMetrics().height());
}

QRectF ChanceGraph::plot() const
{
    // The labels have a band each.
    const double band = 0.95 * fontMetrics().height();
    return frame().adjusted(7, band, -7, -band);
}

int ChanceGraph::plyAt(double x) const
{
    return std::clamp(qRound((x - plot().left()) / plot().width() * lastPly()), 0, lastPly());
}

QPointF ChanceGraph::pointOf(int ply) const
{
    return {plot().left() + plot().width() * ply / lastPly(),
            plot().bottom() - plot().height() * m_graph.heights[ply]};
}

} // namespace noughts
