#include "ui/PageLayout.h"

#include "ui/board/BoardFrame.h"
#include "ui/panels/Focus.h"
#include "ui/panels/MoveList.h"
#include "ui/panels/NoticeBar.h"
#include "ui/panels/PanelArea.h"
#include "ui/panels/Scoreboard.h"
#include "ui/panels/StatusPanel.h"
#include "ui/panels/StepButtons.h"
#include "ui/panels/TaskPanel.h"
#include "ui/sheets/Sheet.h"

namespace noughts {
namespace {

/// Cuts a strip and a gap off the top of `room`, and returns the strip.
QRect takeTop(QRect& room, int height, int gap)
{
    const QRect strip(room.topLeft(), QSize(room.width(), height));
    room.setTop(room.top() + (height > 0 ? height + gap : 0));
    return strip;
}

} // namespace

PageLayout::PageLayout(const QWidget& page, const Scene& scene, bool showsMoves, const Parts& parts)
    : m_page(page),
      m_scene(scene),
      m_showsMoves(showsMoves),
      m_parts(parts),
      m_line(page.fontMetrics().height())
{
}

void PageLayout::arrange()
{
    // A column costs the board some width, so it takes a wide window or something to put there.
    const bool isBeside =
        !m_scene.sheet && width() > (hasPanels() ? 1.1 : 1.42) * height() && width() >= 30 * m_line;
    const int margin = std::min(m_line, std::min(width(), height()) / 64);
    const QRect room = m_page.rect().marginsRemoved({margin, 2, margin, margin});
    const bool isCompact = !isBeside && gainsByCompactness(room);
    const Qt::Orientation orientation = isBeside ? Qt::Vertical : Qt::Horizontal;
    m_parts.scoreboard.setOrientation(orientation);
    m_parts.status.setOrientation(isCompact ? Qt::Vertical : orientation);
    m_parts.status.setIsTitle(isBeside && isStudying());
    for (NoticeBar* notice : m_parts.bars)
        notice->setOrientation(orientation);
    m_parts.taskPanel.setOrientation(orientation, isBeside || !isLow());
    m_parts.moveList.setOrientation(orientation);
    m_parts.moveCard.setMaximumHeight(m_parts.moveList.usefulHeight() + 2 * moveCardMargin);
    m_parts.panels.setWantsMoves(m_showsMoves, m_scene.tree.has_value());
    setShown(m_parts.board, !m_scene.sheet && !m_parts.poster);
    setShown(m_parts.status, !m_scene.sheet);
    setShown(m_parts.panels, hasPanels());
    setShown(m_parts.steps, m_scene.showsStepButtons);
    m_parts.steps.showPlayers(isStudying() ? m_scene.scorecard : std::nullopt,
                              m_scene.game.rules());
    setShown(m_parts.notices, noticesHeight(width()) > 0);

    if (m_scene.sheet)
        arrangeSheet(room);
    else if (isBeside && isStudying())
        arrangeStudy(room);
    else if (isBeside)
        arrangeBeside(room);
    else if (isCompact)
        arrangeCompactly(room);
    else
        arrangeAbove(room);
}

bool PageLayout::isStudying() const
{
    return m_scene.showsStepButtons && (m_scene.tree || m_parts.panels.showsTools());
}

void PageLayout::arrangeSheet(QRect room)
{
    setShown(m_parts.scoreboard, false);
    m_parts.notices.layout()->setContentsMargins({});
    m_parts.notices.setGeometry(takeTop(room, noticesHeight(room.width()), 2));
    m_scene.sheet->setGeometry(0, room.top(), width(), height() - room.top());
    setShown(*m_scene.sheet, true);
}

/// The status is a title over the board and the players are named beneath it, so the cards have the
/// whole height, and all the width that the board leaves.
void PageLayout::arrangeStudy(QRect room)
{
    const int gap = std::min(m_line, room.width() / 64);
    const int title = m_parts.status.heightFor(room.width());
    const int boardWidth = boardWidthFor(room.height() - title);
    const int least = std::min(17 * m_line, room.width() * 2 / 5);
    const int side = std::clamp(room.width() - gap - boardWidth, least, 60 * m_line);
    QRect forBoard = room.adjusted(0, 0, -side - gap, 0);
    setShown(m_parts.scoreboard, false);
    m_parts.status.setGeometry(takeTop(forBoard, title, 0));
    forBoard.setHeight(std::min(forBoard.height(), boardHeightFor(forBoard.width())));
    placeBoard(forBoard);

    room.setLeft(room.right() + 1 - side);
    m_parts.notices.layout()->setContentsMargins({});
    m_parts.notices.setGeometry(takeTop(room, noticesHeight(side), gap));
    m_parts.panels.setGeometry(room);
}

void PageLayout::arrangeBeside(QRect room)
{
    const int gap = std::min(2 * m_line, room.width() / 56);
    const int boardWidth = boardWidthFor(room.height());
    const int least = std::min(17 * m_line, room.width() * 9 / 25);
    const int side = std::clamp(room.width() - gap - boardWidth, least, 21 * m_line);
    const int spare = std::max(0, room.width() - boardWidth - gap - side) / 2;
    room.adjust(spare, 0, -spare, 0);
    QRect forBoard = room.adjusted(0, 0, -side - gap, 0);
    if (hasPanels()) // It then begins level with the column.
        forBoard.setHeight(std::min(room.height(), boardHeightFor(forBoard.width())));
    placeBoard(forBoard);

    room.setLeft(room.right() + 1 - side);
    const int between = std::min(m_line, room.height() / 56);
    const int score = m_parts.scoreboard.heightFor(side);
    const int status = m_parts.status.heightFor(side);
    const int notices = noticesHeight(side);
    // The score gives way to what must be read, unless it has clocks.
    const bool hasRoom =
        score + status + notices + m_parts.panels.neededHeight(side) + 2 * between <= room.height();
    setShown(m_parts.scoreboard, m_scene.scorecard && (hasRoom || hasClocks()));
    if (!hasPanels()) // With the column so empty, it stands nearer to the middle.
        room.setTop(room.top() +
                    std::max(0, std::min(room.height() - score - status - notices - 2 * between,
                                         (room.height() - score - 16 * m_line) / 2)));
    m_parts.scoreboard.setGeometry(
        takeTop(room, m_parts.scoreboard.isHidden() ? 0 : score, between));
    m_parts.status.setGeometry(takeTop(room, status, between));
    m_parts.notices.layout()->setContentsMargins({});
    m_parts.notices.setGeometry(takeTop(room, notices, between));
    m_parts.panels.setGeometry(room);
}

void PageLayout::arrangeAbove(QRect room)
{
    const int gap = m_line / 4;
    const int boardHeight = boardHeightFor(room.width());
    const bool isCrowded = m_scene.task && isLow() && !hasClocks();
    setShown(m_parts.scoreboard,
             m_scene.scorecard && !isStudying() && (!isCrowded || m_scene.scorecard->draws));
    const int score =
        m_parts.scoreboard.isHidden() ? 0 : m_parts.scoreboard.heightFor(room.width());
    // A lesson's words are on its card, so the status needs few lines.
    const bool isLesson = m_scene.task && m_scene.task->graph;
    const int status =
        std::min(m_parts.status.heightFor(room.width()), isLesson ? statusOfLesson() : height());
    if (!hasPanels())
        room.setTop(room.top() + std::max(0, room.height() - score - status - boardHeight) / 3);
    m_parts.scoreboard.setGeometry(takeTop(room, score, gap));
    m_parts.status.setGeometry(takeTop(room, status, gap));

    // A notice covers the status line or, where that has more to say than usual, the score.
    const int across = std::min(room.width(), 52 * m_line);
    const bool isStatusBusy = m_parts.status.hasOffers() || m_scene.isDetailUrgent;
    const QRect covered =
        isStatusBusy && score > 0 ? m_parts.scoreboard.geometry() : m_parts.status.geometry();
    const int notices = std::max(noticesHeight(across), covered.height());
    m_parts.notices.setGeometry(room.left(), std::max(0, covered.bottom() + 1 - notices),
                                room.width(), notices);
    const int indent = (room.width() - across) / 2;
    m_parts.notices.layout()->setContentsMargins(indent, 0, indent, 0);

    const int below = std::min(linesBelow() * m_line, room.height() / 2);
    room.setHeight(std::min(room.height() - below, boardHeight));
    placeBoard(room);
    const int top = room.bottom() + m_line / 2;
    m_parts.panels.setGeometry(room.left(), top, room.width(), height() - room.left() - top);
}

bool PageLayout::gainsByCompactness(const QRect& room) const
{
    if (m_scene.sheet || m_parts.poster || !m_scene.showsStepButtons || !m_scene.task ||
        isStudying() || !isLow())
        return false;
    const int above = room.height() - linesBelow() * m_line - statusOfLesson();
    return room.width() - compactColumn() > boardWidthFor(above);
}

/// The status and the step buttons stand beside the board, which so has all the height that the
/// card beneath it leaves.
void PageLayout::arrangeCompactly(QRect room)
{
    const int gap = m_line / 2;
    const int below = std::min(linesBelow() * m_line, room.height() / 2);
    const int tallest = room.height() - below;
    const int across =
        std::min(room.width() - compactColumn(), boardWidthFor(tallest + stepsHeight()));
    // The column must hold a hint, however flat the board is.
    const int high =
        std::min(tallest, std::max(boardHeightFor(across) - stepsHeight(), 16 * m_line));
    QRect column = takeTop(room, high, gap);
    m_parts.board.setGeometry(QRect(column.topLeft(), QSize(across, high)));
    column.setLeft(column.left() + across + gap);
    setShown(m_parts.scoreboard, false);
    m_parts.steps.setGeometry(column.left(), column.bottom() + 1 - 2 * m_line, column.width(),
                              2 * m_line);
    m_parts.status.setGeometry(column.adjusted(0, 0, 0, -2 * m_line - gap));
    m_parts.notices.layout()->setContentsMargins({});
    m_parts.notices.setGeometry(takeTop(room, noticesHeight(room.width()), gap));
    m_parts.panels.setGeometry(room);
}

/// The least room under the board. It depends only on the kinds of card, so the board keeps still.
int PageLayout::linesBelow() const
{
    if (isStudying())
        return 20;
    if (m_scene.showsStepButtons)
        return isLow() ? 12 : 15;
    if (m_scene.task)
        return m_scene.task->buttons.isEmpty() ? 7 : 11;
    return m_showsMoves ? 3 : 0;
}

void PageLayout::placeBoard(QRect room)
{
    if (m_parts.poster)
        m_parts.poster->setGeometry(room);
    if (m_scene.showsStepButtons) {
        room.setHeight(room.height() - stepsHeight());
        m_parts.steps.setGeometry(room.left(), room.bottom() + m_line / 2, room.width(),
                                  2 * m_line);
    }
    m_parts.board.setGeometry(room);
}

int PageLayout::stepsHeight() const
{
    return m_scene.showsStepButtons ? 5 * m_line / 2 : 0;
}

int PageLayout::boardWidthFor(int height) const
{
    const QSizeF shape = m_parts.board.proportions();
    return qRound((height - stepsHeight()) * shape.width() / shape.height());
}

int PageLayout::boardHeightFor(int width) const
{
    const QSizeF shape = m_parts.board.proportions();
    return qRound(width * shape.height() / shape.width()) + stepsHeight();
}

int PageLayout::noticesHeight(int width) const
{
    int total = 0;
    for (const NoticeBar* bar : m_parts.bars)
        total +=
            bar->isHidden() ? 0 : bar->heightForWidth(width) + m_parts.notices.layout()->spacing();
    return std::max(0, total - m_parts.notices.layout()->spacing());
}

} // namespace noughts
