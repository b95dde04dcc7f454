#include "ui/panels/VariationTree.h"

#include "engine/game/Turning.h"
#include "engine/search/proof/ProofTree.h"
#include "ui/style/Theme.h"
#include "ui/words/Naming.h"
#include "ui/words/SideWords.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QTextDocument>
#include <QToolTip>

namespace noughts {
namespace {

/// Of a node, as a share of the pitch.
constexpr double treeNodeRadius = 0.36;

/// Scrolls no further than it takes to show a span, with a margin where there is room for one.
void scrollToShow(QScrollBar& bar, int start, int length, int margin)
{
    const int spare = std::clamp((bar.pageStep() - length) / 2, 0, margin);
    bar.setValue(
        std::min(start - spare, std::max(bar.value(), start + length + spare - bar.pageStep())));
}

bool isAnyOtherMove(const GameTree& tree, GameTree::Node node)
{
    return tree.move(node) == passMove && provedWinnerAt(tree, tree.parent(node)) != Mark::None;
}

} // namespace

VariationTree::VariationTree(QWidget* parent) : QAbstractScrollArea(parent)
{
    setObjectName("variations");
    setAccessibleName(tr("Variations"));
    setFrameShape(NoFrame);
    setLayoutDirection(Qt::LeftToRight);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setAutoFillBackground(false);
    viewport()->setMouseTracking(true);
}

void VariationTree::display(const ShownTree& shown)
{
    const bool hasMoved =
        m_spots.empty() || shown.shape != m_shown.shape || shown.place != m_shown.place;
    m_shown = shown;
    if (hasMoved) {
        m_spots = layOutTree(*shown.tree, shown.place);
        followPlace();
    }
    if (const QString description = describe(*spotOf(shown.place));
        description != accessibleDescription())
        setAccessibleDescription(description);
    viewport()->update();
}

QRect VariationTree::rectOf(GameTree::Node node) const
{
    const TreeSpot* spot = spotOf(node);
    return spot ? rectAt(spot->column, spot->row) : QRect();
}

QRect VariationTree::rectAt(int column, int row) const
{
    const int side = pitch();
    return {column * side - horizontalScrollBar()->value(),
            row * side - verticalScrollBar()->value(), side, side};
}

const TreeSpot* VariationTree::spotOf(GameTree::Node node) const
{
    const auto found = std::ranges::find(m_spots, node, &TreeSpot::node);
    return found == m_spots.end() ? nullptr : &*found;
}

const TreeSpot* VariationTree::spotAt(const QPoint& point) const
{
    const int column = (point.x() + horizontalScrollBar()->value()) / pitch();
    const int row = (point.y() + verticalScrollBar()->value()) / pitch();
    const auto found = std::ranges::find_if(
        m_spots, [&](const TreeSpot& spot) { return spot.column == column && spot.row == row; });
    return found == m_spots.end() ? nullptr : &*found;
}

GameTree::Node VariationTree::neighbour(int direction) const
{
    const TreeSpot& here = *spotOf(m_shown.place);
    GameTree::Node nearest = GameTree::none;
    int least = std::numeric_limits<int>::max();
    for (const TreeSpot& spot : m_spots) {
        const int distance = direction * (spot.row - here.row);
        if (spot.column == here.column && distance > 0 && distance < least) {
            least = distance;
            nearest = spot.node;
        }
    }
    return nearest;
}

void VariationTree::followPlace()
{
    if (m_spots.empty())
        return;
    const int side = pitch();
    const auto setExtent = [side](QScrollBar& bar, int last, int shown) {
        bar.setRange(0, std::max(0, (last + 1) * side - shown));
        bar.setPageStep(shown);
        bar.setSingleStep(side);
    };
    setExtent(*horizontalScrollBar(), std::ranges::max(m_spots, {}, &TreeSpot::column).column,
              viewport()->width());
    setExtent(*verticalScrollBar(), std::ranges::max(m_spots, {}, &TreeSpot::row).row,
              viewport()->height());
    const TreeSpot& here = *spotOf(m_shown.place);
    scrollToShow(*horizontalScrollBar(), here.column * side, side, 3 * side);
    scrollToShow(*verticalScrollBar(), here.row * side, side, 2 * side);
}

void VariationTree::resizeEvent(QResizeEvent* /*event*/)
{
    followPlace();
}

void VariationTree::changeEvent(QEvent* event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        followPlace();
}

void VariationTree::keyPressEvent(QKeyEvent* event)
{
    const GameTree& tree = *m_shown.tree;
    const std::map<int, GameTree::Node> targets{{Qt::Key_Left, tree.parent(m_shown.place)},
                                                {Qt::Key_Right, tree.firstChild(m_shown.place)},
                                                {Qt::Key_Up, neighbour(-1)},
                                                {Qt::Key_Down, neighbour(1)},
                                                {Qt::Key_Home, GameTree::root},
                                                {Qt::Key_End, tree.endOfLine(m_shown.place)}};
    const auto target = targets.find(event->key());
    if (target == targets.end()) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    if (target->second != GameTree::none)
        emit nodeChosen(target->second);
    emit said(accessibleDescription());
}

void VariationTree::mousePressEvent(QMouseEvent* event)
{
    const TreeSpot* spot = spotAt(event->position().toPoint());
    if (event->button() != Qt::LeftButton || !spot)
        return;
    // A double click is one choice, although the first click may have scrolled the tree.
    if (event->type() != QEvent::MouseButtonDblClick)
        emit nodeChosen(spot->node);
    window()->setFocus();
}

void VariationTree::mouseMoveEvent(QMouseEvent* event)
{
    viewport()->setCursor(spotAt(event->position().toPoint()) ? Qt::PointingHandCursor
                                                              : Qt::ArrowCursor);
}

/// Where there is nothing above or beneath, the wheel scrolls along the line.
void VariationTree::wheelEvent(QWheelEvent* event)
{
    if (verticalScrollBar()->maximum() == 0 || event->modifiers().testFlag(Qt::ShiftModifier)) {
        const QPoint angle = event->angleDelta();
        QScrollBar& bar = *horizontalScrollBar();
        bar.setValue(bar.value() -
                     2 * pitch() * (angle.x() + angle.y()) / QWheelEvent::DefaultDeltasPerStep);
        event->setAccepted(bar.maximum() > 0);
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

bool VariationTree::viewportEvent(QEvent* event)
{
    constexpr int shownOfComment = 300;
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const TreeSpot* spot = spotAt(help->pos())) {
        const QString comment = QString::fromStdString(
            turnedText(m_shown.tree->notes(spot->node).comment, m_shown.rules, m_shown.view));
        const QString text = nameOf(*spot) + u'\n' + comment.left(shownOfComment) +
                             (comment.size() > shownOfComment ? QStringLiteral("…") : QString());
        QToolTip::showText(help->globalPos(),
                           Qt::convertFromPlainText(text.trimmed(), Qt::WhiteSpaceNormal),
                           viewport(), rectAt(spot->column, spot->row));
    }
    return true;
}

QString VariationTree::remarkOf(GameTree::Node node) const
{
    const auto& labels = m_shown.tree->notes(node).labels;
    const auto label = labels.find(m_shown.tree->move(node));
    const bool isRemark = m_shown.tree->mover(node) != Mark::None && label != labels.end() &&
                          label->second.size() <= 2 &&
                          label->second.find_first_not_of("?!") == std::string::npos;
    return isRemark ? QString::fromStdString(label->second) : QString();
}

QString VariationTree::nameOf(const TreeSpot& spot) const
{
    constexpr int shownOfLabel = 20;
    const GameTree& tree = *m_shown.tree;
    const GameTree::Notes& notes = tree.notes(spot.node);
    if (tree.mover(spot.node) == Mark::None)
        return notes.change ? tr("Set-up") : tr("Starting position");
    const Cell move = tree.move(spot.node);
    const QString pass = isAnyOtherMove(tree, spot.node) ? tr("any other move") : tr("pass");
    const QString cell =
        move == passMove
            ? pass
            : QString::fromStdString(notes.written.empty()
                                         ? cellName(turned(move, m_shown.rules, m_shown.view))
                                         : notes.written);
    const auto& labels = tree.notes(tree.parent(spot.node)).labels;
    const QString label = labels.contains(move)
                              ? QString::fromStdString(labels.at(move)).left(shownOfLabel)
                              : remarkOf(spot.node);
    return QString("%1. %2 %3 %4")
        .arg(QString::number(spot.number), SideWords::name(tree.mover(spot.node), m_shown.rules),
             cell, label)
        .trimmed();
}

QString VariationTree::captionOf(const TreeSpot& spot) const
{
    const GameTree& tree = *m_shown.tree;
    const Cell move = tree.move(spot.node);
    if (isAnyOtherMove(tree, spot.node))
        return "…";
    const bool hasSiblings =
        tree.nextSibling(tree.firstChild(tree.parent(spot.node))) != GameTree::none;
    return tree.size() > mostUnfoldedNodes && hasSiblings && m_shown.rules.contains(move)
               ? QString::fromStdString(cellName(turned(move, m_shown.rules, m_shown.view)))
               : QString::number(spot.number);
}

QString VariationTree::describe(const TreeSpot& spot) const
{
    const GameTree& tree = *m_shown.tree;
    QStringList parts{nameOf(spot)};
    if (spot.node >= m_shown.firstTried)
        parts << tr("only tried");
    if (spot.node != GameTree::root) {
        const std::vector<GameTree::Node> siblings = tree.children(tree.parent(spot.node));
        if (siblings.size() > 1)
            parts << tr("variation %1 of %2")
                         .arg(std::ranges::find(siblings, spot.node) - siblings.begin() + 1)
                         .arg(siblings.size());
    }
    if (const GameTree::Node next = tree.firstChild(spot.node); next == GameTree::none)
        parts << tr("end of the line");
    else if (tree.nextSibling(next) != GameTree::none)
        parts << tr("the line branches here");
    if (!tree.notes(spot.node).comment.empty())
        parts << tr("has a comment");
    return parts.join(", ");
}

void VariationTree::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const int side = pitch();
    const QRect inSight(
        QPoint(horizontalScrollBar()->value(), verticalScrollBar()->value()) / side - QPoint(1, 1),
        viewport()->size() / side + QSize(3, 3));
    // As one path, since links overlap and would darken each other.
    QPainterPath links;
    for (const TreeSpot& spot : m_spots) {
        const QRect link(QPoint(spot.column - 1, spot.parentRow), QPoint(spot.column, spot.row));
        if (spot.column > 0 && inSight.intersects(link))
            links.addPolygon(linkTo(spot));
    }
    painter.strokePath(links, QPen(withAlpha(Theme::of(palette()).mutedText, 0.8), 1.2));
    for (const TreeSpot& spot : m_spots) {
        if (inSight.contains(spot.column, spot.row)) {
            paintNode(painter, spot);
            paintNotes(painter, spot);
        }
    }
}

/// It runs down between the columns, so that the alternatives can stand close together.
QPolygonF VariationTree::linkTo(const TreeSpot& spot) const
{
    const QPointF from = QRectF(rectAt(spot.column - 1, spot.parentRow)).center();
    const QPointF to = QRectF(rectAt(spot.column, spot.row)).center();
    const double half = spot.row == spot.parentRow ? 0 : pitch() / 2.0;
    return QPolygonF{from, from + QPointF(half, half), to - QPointF(half, half), to};
}

void VariationTree::paintNode(QPainter& painter, const TreeSpot& spot) const
{
    const Theme& theme = Theme::of(palette());
    const QRectF room = rectAt(spot.column, spot.row);
    const double radius = treeNodeRadius * room.width();
    const Mark mover = m_shown.tree->mover(spot.node);
    QColor fill = mover == Mark::None ? theme.tile : theme.tintOf(mover);
    QColor ink = theme.strongColorOf(mover);
    if (mover != Mark::None && Naming::hasStones(m_shown.rules)) {
        fill = mover == Mark::X ? Theme::dark().window : Theme::light().surface;
        ink = mover == Mark::X ? Theme::light().surface : Theme::light().text;
    }
    const bool isTried = spot.node >= m_shown.firstTried;
    if (isTried) {
        fill = theme.surface;
        ink = theme.mutedText;
    }
    painter.setPen(QPen(theme.mutedText, 1, isTried ? Qt::DotLine : Qt::SolidLine));
    if (spot.isFolded) { // As if more lay behind it.
        painter.setBrush(theme.grid);
        painter.drawEllipse(room.center() + QPointF(0.3 * radius, 0), radius, radius);
    }
    painter.setBrush(fill);
    if (mover == Mark::None) {
        painter.drawRoundedRect(room.marginsRemoved(QMarginsF() + 0.26 * room.width()), 2, 2);
    } else {
        painter.drawEllipse(room.center(), radius, radius);
        const QString caption = captionOf(spot);
        QFont small = font();
        small.setPixelSize(qRound((caption.size() < 3 ? 1.08 : 0.84) * radius));
        painter.setFont(small);
        painter.setPen(ink);
        painter.drawText(room, Qt::AlignCenter, caption);
    }
    if (spot.node != m_shown.place)
        return;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.accent, 0.1 * room.width()));
    painter.drawEllipse(room.center(), 1.2 * radius, 1.2 * radius);
    if (hasFocus()) {
        painter.setPen(QPen(theme.text, 1.5));
        painter.drawRoundedRect(room.marginsRemoved(QMarginsF() + 0.75), 4, 4);
    }
}

/// A remark, or else a dot for a comment, in the node's corner.
void VariationTree::paintNotes(QPainter& painter, const TreeSpot& spot) const
{
    const Theme& theme = Theme::of(palette());
    const QRectF room = rectAt(spot.column, spot.row);
    const double side = room.width();
    const QPointF corner = room.topRight() + side * QPointF(-0.2, 0.2);
    painter.setPen(QPen(theme.surface, 1));
    if (const QString remark = remarkOf(spot.node); !remark.isEmpty()) {
        QRectF badge(0, 0, side * (remark.size() > 1 ? 0.56 : 0.42), 0.42 * side);
        badge.moveCenter(corner);
        painter.setBrush(remark.startsWith(u'?') ? theme.bad : theme.good);
        painter.drawRoundedRect(badge, 0.2 * side, 0.2 * side);
        QFont small = font();
        small.setBold(true);
        small.setPixelSize(qRound(0.34 * side));
        painter.setFont(small);
        painter.setPen(theme.onAccent);
        painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, remark);
    } else if (!m_shown.tree->notes(spot.node).comment.empty()) {
        painter.setBrush(theme.star);
        painter.drawEllipse(corner, 0.13 * side, 0.13 * side);
    }
}

} // namespace noughts
