#include "ui/Page.h"

#include "ui/panels/Focus.h"
#include "ui/style/Card.h"
#include "ui/words/Naming.h"
#include "ui/words/RegionWords.h"

#include <QEvent>

namespace noughts {
namespace {

constexpr int moveCardMargin = 6;

} // namespace

Page::Page(QAction* resetScore, QWidget* parent)
    : QWidget(parent),
      m_board(new BoardFrame(this)), // The first child, so that Tab begins and ends with it.
      m_status(new StatusPanel),
      m_scoreboard(new Scoreboard(resetScore)),
      m_moveList(new MoveList),
      m_storeWarning(new NoticeBar),
      m_undoNotice(new NoticeBar),
      m_notice(new NoticeBar),
      m_taskPanel(new TaskPanel),
      m_hintPanel(new TaskPanel),
      m_moveCard(new Card),
      m_panels(new PanelArea(
          m_scoreboard,
          {m_storeWarning, m_hintPanel, m_notice, m_undoNotice, m_taskPanel, m_enginePanel},
          m_moveCard)),
      m_boardAndPanels(new QBoxLayout(QBoxLayout::LeftToRight))
{
    auto* moves = new QVBoxLayout(m_moveCard);
    moves->setContentsMargins(QMargins() + moveCardMargin);
    moves->addWidget(m_moveList);
    moves->addWidget(m_treePanel);
    m_treePanel->hide();
    m_storeWarning->setUrgent(true);
    m_board->setMinimumSize(100, 100);

    m_boardAndPanels->addWidget(m_board, 1);
    m_boardAndPanels->addWidget(m_panels);
    auto* page = new QVBoxLayout(this);
    page->addWidget(m_status);
    page->addLayout(m_boardAndPanels, 1);
    arrange();
    connect(&m_board->view(), &BoardView::lookChanged, this, &Page::showDetail);
}

void Page::display(const Scene& scene)
{
    if (scene.subject != m_scene.subject)
        m_notice->display({});
    m_scene = scene;
    m_undoNotice->display(scene.notice);
    m_board->model().setGuide(scene.guide);
    m_board->model().setBoard(scene.game.board());
    m_board->model().setPointer(scene.pointer);
    m_board->view().setGhost(scene.ghost);
    m_status->setHeadline(scene.headline, scene.spoken);
    showDetail();
    if (m_scene.task && m_scene.task->title == scene.headline)
        m_scene.task->title.clear();
    m_taskPanel->display(m_scene.task);
    if (scene.scorecard)
        m_scoreboard->display(*scene.scorecard);
    showPoster(scene.poster);
    showLook();
    m_moveList->setRemarks(scene.remarks);
    if (scene.tree)
        m_treePanel->display(*scene.tree);
    if (m_treePanel->isHidden() == scene.tree.has_value()) {
        returnFocusFrom(*m_moveCard);
        m_treePanel->setVisible(scene.tree.has_value());
        m_moveList->setVisible(!scene.tree);
    }
    arrange();
}

int Page::sideWidth() const
{
    return std::max(216, fontMetrics().horizontalAdvance(u'0') * 31);
}

void Page::setShowsMoveList(bool shows)
{
    m_showsMoveList = shows;
    arrange();
}

void Page::displayLines(const std::optional<EngineView>& lines)
{
    const bool wasHidden = m_enginePanel->isHidden();
    m_enginePanel->display(lines);
    if (wasHidden != m_enginePanel->isHidden())
        showLook();
}

void Page::setShowsCoordinates(bool shows)
{
    if (std::exchange(m_showsCoordinates, shows) != shows)
        showLook();
}

void Page::setShowsStones(bool shows)
{
    m_showsStones = shows;
    m_board->setShowsStones(shows);
    showLook();
}

void Page::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void Page::mousePressEvent(QMouseEvent* /*event*/)
{
    m_board->view().setFocus(); // A name that is being typed is then kept.
}

void Page::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        arrange();
}

void Page::showPoster(const std::optional<Poster>& poster)
{
    if (poster && !m_poster) {
        m_poster = new PosterCard;
        m_boardAndPanels->insertWidget(0, m_poster, 1);
        m_board->hide();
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
    // Beside a hint, "that cell" would be taken for the hint's.
    const bool isBesideHint = !looksBack && m_scene.pointer.move && m_scene.pointer.move != move;
    const QString leads =
        move && !isBesideHint ? RegionWords::destination(board, *move) : QString();
    const QString due = looksBack ? RegionWords::wasDue(board) : RegionWords::due(board);
    if (!leads.isEmpty())
        m_status->setDetail(due + u' ' + leads);
    else
        m_status->setDetail(looksBack && !due.isEmpty() && !m_scene.guide.refused ? due
                                                                                  : m_scene.detail);
}

void Page::showLook()
{
    const MoveList::Look look{m_showsCoordinates || m_scene.namesCells ||
                                  !m_enginePanel->isHidden(),
                              m_showsStones && Naming::suitsStones(m_scene.game.rules())};
    m_board->setShowsCoordinates(look.namesCells);
    m_moveList->display(m_scene.game, look);
    m_scoreboard->setShowsStones(look.showsStones);
}

void Page::arrange()
{
    const int line = fontMetrics().height();
    const bool isBelow = width() < height() || width() < sideWidth() * 5 / 2;
    const int gap = isBelow ? line / 2 : line;
    layout()->setContentsMargins(gap, line / 4, gap, gap);
    layout()->setSpacing(isBelow ? 2 : line / 2);
    m_boardAndPanels->setSpacing(gap);
    m_boardAndPanels->setDirection(isBelow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_status->setNarrow(width() < sideWidth() * 3);

    const Qt::Orientation orientation = isBelow ? Qt::Horizontal : Qt::Vertical;
    for (NoticeBar* notice : {m_storeWarning, m_undoNotice, m_notice})
        notice->setOrientation(orientation);
    for (TaskPanel* panel : {m_taskPanel, m_hintPanel})
        panel->setOrientation(orientation);
    m_moveList->setOrientation(orientation);
    m_treePanel->setOrientation(orientation);
    m_moveCard->setMaximumHeight(m_scene.tree ? QWIDGETSIZE_MAX
                                              : m_moveList->usefulHeight() + 2 * moveCardMargin);
    using enum Scoreboard::Shape;
    const bool hasRoomToSpare = !m_showsMoveList && height() > 34 * line;
    const Scoreboard::Shape column = hasRoomToSpare ? LargeColumn : Column;
    m_scoreboard->setShape(isBelow ? Row : column);

    m_panels->setMinimumSize(isBelow ? 0 : sideWidth(), isBelow ? heightBelow() : 0);
    m_panels->setMaximumSize(isBelow ? QWIDGETSIZE_MAX : sideWidth(),
                             isBelow ? heightBelow() : QWIDGETSIZE_MAX);
    m_panels->setWantsScore(m_scene.scorecard.has_value(), hasClocks());
    m_panels->setWantsMoves(m_scene.tree || (m_showsMoveList && m_scene.hasMoves),
                            m_scene.tree.has_value());
}

/// What a square board leaves, but if at all possible enough for the score and a notice.
int Page::heightBelow() const
{
    const int line = fontMetrics().height();
    const int room = height() - m_status->height() - 2 * line;
    const int least = std::max(m_scoreboard->sizeHint().height(), 5 * line);
    const int spare = room - (width() - line);
    if (m_scene.task || m_scene.tree)
        return std::max({least, spare, std::min((hasClocks() ? 14 : 11) * line, room / 2)});
    const int withNotice = least + 4 * line + line / 2;
    const int withMoves = withNotice + (m_showsMoveList ? 3 * line : 0);
    if (5 * withMoves < 2 * room)
        return std::max(spare, withMoves);
    return std::max(spare, 2 * withNotice < room ? withNotice : least);
}

} // namespace noughts
