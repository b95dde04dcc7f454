#include "ui/Page.h"

#include "ui/panels/Focus.h"
#include "ui/panels/PanelArea.h"
#include "ui/panels/PosterCard.h"
#include "ui/panels/StepButtons.h"
#include "ui/sheets/Sheet.h"
#include "ui/words/Naming.h"
#include "ui/words/RegionWords.h"

#include <QEvent>

namespace noughts {
namespace {

constexpr int moveCardMargin = 6;

/// Cuts a strip and a gap off the top of `room`, and returns the strip.
QRect takeTop(QRect& room, int height, int gap)
{
    const QRect strip(room.topLeft(), QSize(room.width(), height));
    room.setTop(room.top() + (height > 0 ? height + gap : 0));
    return strip;
}

} // namespace

Page::Page(const Actions& actions, QWidget* parent)
    : QWidget(parent),
      m_actions(actions),
      m_steps(new StepButtons(actions, this)),
      m_moveCard(new Card),
      m_panels(new PanelArea({m_taskPanel, m_enginePanel, m_explorerPanel},
                             {m_moveCard, m_treePanel, m_commentPanel}, this))
{
    auto* moves = new QVBoxLayout(m_moveCard);
    moves->setContentsMargins(QMargins() + moveCardMargin);
    moves->addWidget(m_moveList);

    auto* notices = new QVBoxLayout(m_notices);
    notices->setSizeConstraint(QLayout::SetNoConstraint);
    notices->setContentsMargins({});
    for (NoticeBar* bar : {m_storeWarning, m_notice, m_undoNotice}) {
        notices->addWidget(bar);
        connect(bar, &NoticeBar::said, this, &Page::arrange);
    }
    m_notices->setAutoFillBackground(true);
    m_storeWarning->setUrgent(true);
    connect(&m_board->view(), &BoardView::lookChanged, this, &Page::showDetail);
    connect(&m_board->view(), &BoardView::stepWanted, this,
            [this](Command step) { m_actions[step]->trigger(); });
    connect(m_enginePanel, &EnginePanel::linePointedAt, &m_board->view(), &BoardView::previewLine);
}

void Page::display(const Scene& scene)
{
    if (scene.subject != m_scene.subject)
        m_notice->display({});
    if (m_scene.sheet && m_scene.sheet != scene.sheet)
        m_scene.sheet->hide();
    m_scene = scene;
    m_undoNotice->display(scene.notice);
    m_board->model().setGuide(scene.guide);
    m_board->model().setBoard(scene.game.board());
    m_board->model().setPointer(scene.pointer);
    m_board->view().setGhost(scene.ghost);
    m_board->view().setArrowsStep(scene.arrowsStep);
    m_status->setHeadline(scene.headline, scene.spoken, scene.stars);
    showOffers();
    showDetail();
    if (m_scene.task && m_scene.task->title == scene.headline)
        m_scene.task->title.clear();
    m_taskPanel->display(m_scene.task);
    if (scene.scorecard)
        m_scoreboard->display(*scene.scorecard, Naming::hasStones(scene.game.rules()));
    showPoster(scene.poster);
    showLook();
    m_moveList->setRemarks(scene.remarks);
    if (scene.tree) {
        m_treePanel->display(*scene.tree);
        m_commentPanel->display(*scene.tree);
    }
    arrange();
}

void Page::setShowsMoveList(bool shows)
{
    if (std::exchange(m_showsMoveList, shows) != shows)
        arrange();
}

void Page::displayLines(const std::optional<EngineView>& lines)
{
    const bool wasHidden = m_enginePanel->isHidden();
    m_board->model().setEngineMoves(lines ? lines->notes() : ValueNotes());
    m_enginePanel->display(lines);
    if (wasHidden == m_enginePanel->isHidden())
        return;
    showLook();
    arrange();
}

void Page::setShowsExplorer(bool shows)
{
    if (m_explorerPanel->isHidden() != shows)
        return;
    setShown(*m_explorerPanel, shows);
    showLook();
    arrange();
}

void Page::setShowsCoordinates(bool shows)
{
    if (std::exchange(m_showsCoordinates, shows) != shows)
        showLook();
}

bool Page::event(QEvent* event)
{
    const bool isHandled = QWidget::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest ||
        event->type() == QEvent::FontChange)
        arrange();
    return isHandled;
}

void Page::mousePressEvent(QMouseEvent* /*event*/)
{
    if (!m_scene.sheet)
        m_board->view().setFocus(); // A name that is being typed is then kept.
}

void Page::showOffers()
{
    QList<StatusPanel::Offer> offers;
    for (const Command command : std::as_const(m_scene.offers)) {
        QAction* action = m_actions[command];
        const auto text = m_scene.offerTexts.find(command);
        if (command != Command::Back)
            offers.append(
                {action, text == m_scene.offerTexts.end() ? action->iconText() : text->second});
    }
    const Command first = m_scene.offers.value(0);
    m_status->offer(offers,
                    m_scene.hasMainOffer && first != Command::Back && first != Command::TakeX);
}

void Page::showPoster(const std::optional<Poster>& poster)
{
    if (poster && !m_poster) {
        m_poster = new PosterCard(this);
        m_poster->show();
    } else if (!poster && m_poster) {
        delete std::exchange(m_poster, nullptr);
        m_board->show();
        window()->setFocus();
    }
    if (poster)
        m_poster->display(*poster);
}

void Page::showDetail()
{
    const Board& board = m_board->model().boardToPlay();
    const bool looksBack = m_scene.guide.replacesLastMove;
    const auto move = m_scene.isDetailUrgent ? std::nullopt : m_board->view().aimedMove();
    // Beside the coach's ring, "that cell" would be taken for the ring's.
    const bool isBesideRing = !looksBack && m_scene.pointer.move && m_scene.pointer.move != move;
    const QString leads =
        move && !isBesideRing ? RegionWords::destination(board, *move) : QString();
    const QString due = looksBack ? RegionWords::wasDue(board) : RegionWords::due(board);
    QString detail = looksBack && !due.isEmpty() && !m_scene.guide.refused ? due : m_scene.detail;
    if (!leads.isEmpty())
        detail = due + u' ' + leads;
    m_status->setDetail(detail, !due.isEmpty());
}

void Page::showLook()
{
    const MoveList::Look look{m_showsCoordinates || m_scene.namesCells ||
                                  !m_enginePanel->isHidden() || !m_explorerPanel->isHidden(),
                              Naming::hasStones(m_scene.game.rules())};
    m_board->setShowsStones(look.showsStones);
    m_board->setShowsCoordinates(look.namesCells);
    m_moveList->display(m_scene.game, look);
}

void Page::arrange()
{
    const int line = fontMetrics().height();
    // A column costs the board some width, so it takes a wide window or something to put there.
    const bool isBeside =
        !m_scene.sheet && width() > (hasPanels() ? 1.1 : 1.42) * height() && width() >= 30 * line;
    const Qt::Orientation orientation = isBeside ? Qt::Vertical : Qt::Horizontal;
    m_scoreboard->setOrientation(orientation);
    m_status->setOrientation(orientation);
    m_status->setIsTitle(isBeside && isStudying());
    for (NoticeBar* notice : {m_storeWarning, m_undoNotice, m_notice})
        notice->setOrientation(orientation);
    m_taskPanel->setOrientation(orientation, isBeside || !isLow());
    m_moveList->setOrientation(orientation);
    m_moveCard->setMaximumHeight(m_moveList->usefulHeight() + 2 * moveCardMargin);
    m_panels->setWantsMoves(showsMoves(), m_scene.tree.has_value());
    setShown(*m_board, !m_scene.sheet && !m_poster);
    setShown(*m_status, !m_scene.sheet);
    setShown(*m_panels, hasPanels());
    setShown(*m_steps, m_scene.showsStepButtons);
    m_steps->showPlayers(isStudying() ? m_scene.scorecard : std::nullopt, m_scene.game.rules());
    setShown(*m_notices, noticesHeight(width()) > 0);

    const int margin = std::min(line, std::min(width(), height()) / 64);
    const QRect room = rect().marginsRemoved({margin, 2, margin, margin});
    if (m_scene.sheet)
        arrangeSheet(room);
    else if (isBeside && isStudying())
        arrangeStudy(room);
    else if (isBeside)
        arrangeBeside(room);
    else
        arrangeAbove(room);
}

void Page::arrangeSheet(QRect room)
{
    setShown(*m_scoreboard, false);
    m_notices->layout()->setContentsMargins({});
    m_notices->setGeometry(takeTop(room, noticesHeight(room.width()), 2));
    m_scene.sheet->setGeometry(0, room.top(), width(), height() - room.top());
    setShown(*m_scene.sheet, true);
}

bool Page::isStudying() const
{
    return m_scene.showsStepButtons && (m_scene.tree || m_panels->showsTools());
}

/// The status is a title over the board and the players are named beneath it, so the cards have the
/// whole height, and all the width that the board leaves.
void Page::arrangeStudy(QRect room)
{
    const int line = fontMetrics().height();
    const int gap = std::min(line, room.width() / 64);
    const int title = m_status->heightFor(room.width());
    const QSizeF shape = m_board->proportions();
    const int boardWidth =
        qRound((room.height() - title - stepsHeight()) * shape.width() / shape.height());
    const int least = std::min(17 * line, room.width() * 2 / 5);
    const int side = std::clamp(room.width() - gap - boardWidth, least, 60 * line);
    QRect forBoard = room.adjusted(0, 0, -side - gap, 0);
    setShown(*m_scoreboard, false);
    m_status->setGeometry(takeTop(forBoard, title, 0));
    forBoard.setHeight(std::min(forBoard.height(), boardHeightFor(forBoard.width())));
    placeBoard(forBoard);

    room.setLeft(room.right() + 1 - side);
    m_notices->layout()->setContentsMargins({});
    m_notices->setGeometry(takeTop(room, noticesHeight(side), gap));
    m_panels->setGeometry(room);
}

void Page::arrangeBeside(QRect room)
{
    const int line = fontMetrics().height();
    const int gap = std::min(2 * line, room.width() / 56);
    const QSizeF shape = m_board->proportions();
    const int boardWidth = qRound((room.height() - stepsHeight()) * shape.width() / shape.height());
    const int least = std::min(17 * line, room.width() * 9 / 25);
    const int side = std::clamp(room.width() - gap - boardWidth, least, 21 * line);
    const int spare = std::max(0, room.width() - boardWidth - gap - side) / 2;
    room.adjust(spare, 0, -spare, 0);
    QRect forBoard = room.adjusted(0, 0, -side - gap, 0);
    if (hasPanels()) // It then begins level with the column.
        forBoard.setHeight(std::min(room.height(), boardHeightFor(forBoard.width())));
    placeBoard(forBoard);

    room.setLeft(room.right() + 1 - side);
    const int between = std::min(line, room.height() / 56);
    const int score = m_scoreboard->heightFor(side);
    const int status = m_status->heightFor(side);
    const int notices = noticesHeight(side);
    // The score gives way to what must be read, unless it has clocks.
    const bool hasRoom =
        score + status + notices + m_panels->neededHeight(side) + 2 * between <= room.height();
    setShown(*m_scoreboard, m_scene.scorecard && (hasRoom || hasClocks()));
    if (!hasPanels()) // With the column so empty, it stands nearer to the middle.
        room.setTop(room.top() +
                    std::max(0, std::min(room.height() - score - status - notices - 2 * between,
                                         (room.height() - score - 16 * line) / 2)));
    m_scoreboard->setGeometry(takeTop(room, m_scoreboard->isHidden() ? 0 : score, between));
    m_status->setGeometry(takeTop(room, status, between));
    m_notices->layout()->setContentsMargins({});
    m_notices->setGeometry(takeTop(room, notices, between));
    m_panels->setGeometry(room);
}

void Page::arrangeAbove(QRect room)
{
    const int line = fontMetrics().height();
    const int gap = line / 4;
    const int boardHeight = boardHeightFor(room.width());
    const bool isCrowded = m_scene.task && isLow() && !hasClocks();
    setShown(*m_scoreboard,
             m_scene.scorecard && !isStudying() && (!isCrowded || m_scene.scorecard->draws));
    const int score = m_scoreboard->isHidden() ? 0 : m_scoreboard->heightFor(room.width());
    // A lesson's words are on its card, so the status needs few lines.
    const bool isLesson = m_scene.task && m_scene.task->graph;
    const int status =
        std::min(m_status->heightFor(room.width()), isLesson ? 7 * line / 2 : height());
    if (!hasPanels())
        room.setTop(room.top() + std::max(0, room.height() - score - status - boardHeight) / 3);
    m_scoreboard->setGeometry(takeTop(room, score, gap));
    m_status->setGeometry(takeTop(room, status, gap));

    // A notice covers the status line or, where that has more to say than usual, the score.
    const int across = std::min(room.width(), 52 * line);
    const bool isStatusBusy = m_status->hasOffers() || m_scene.isDetailUrgent;
    const QRect covered =
        (isStatusBusy && score > 0 ? static_cast<QWidget*>(m_scoreboard) : m_status)->geometry();
    const int notices = std::max(noticesHeight(across), covered.height());
    m_notices->setGeometry(room.left(), std::max(0, covered.bottom() + 1 - notices), room.width(),
                           notices);
    const int indent = (room.width() - across) / 2;
    m_notices->layout()->setContentsMargins(indent, 0, indent, 0);

    const int below = std::min(linesBelow() * line, room.height() / 2);
    room.setHeight(std::min(room.height() - below, boardHeight));
    placeBoard(room);
    const int top = room.bottom() + line / 2;
    m_panels->setGeometry(room.left(), top, room.width(), height() - room.left() - top);
}

/// The least room under the board. It depends only on the kinds of card, so the board keeps still.
int Page::linesBelow() const
{
    if (isStudying())
        return 20;
    if (m_scene.showsStepButtons)
        return isLow() ? 12 : 15;
    if (m_scene.task)
        return m_scene.task->buttons.isEmpty() ? 7 : 11;
    return showsMoves() ? 3 : 0;
}

void Page::placeBoard(QRect room)
{
    if (m_poster)
        m_poster->setGeometry(room);
    if (m_scene.showsStepButtons) {
        const int line = fontMetrics().height();
        room.setHeight(room.height() - stepsHeight());
        m_steps->setGeometry(room.left(), room.bottom() + line / 2, room.width(), 2 * line);
    }
    m_board->setGeometry(room);
}

int Page::stepsHeight() const
{
    return m_scene.showsStepButtons ? 5 * fontMetrics().height() / 2 : 0;
}

int Page::boardHeightFor(int width) const
{
    const QSizeF shape = m_board->proportions();
    return qRound(width * shape.height() / shape.width()) + stepsHeight();
}

int Page::noticesHeight(int width) const
{
    int total = 0;
    for (const NoticeBar* bar : {m_storeWarning, m_notice, m_undoNotice})
        total += bar->isHidden() ? 0 : bar->heightForWidth(width) + m_notices->layout()->spacing();
    return std::max(0, total - m_notices->layout()->spacing());
}

} // namespace noughts
