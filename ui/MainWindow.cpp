#include "ui/MainWindow.h"

#include "ui/dialogs/HelpDialog.h"
#include "ui/style/Card.h"
#include "ui/style/Icons.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QToolBar>

namespace noughts {

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent),
      m_actions(this),
      m_board(new BoardFrame),
      m_status(new StatusPanel),
      m_scoreboard(new Scoreboard(m_actions.resetScore)),
      m_moveList(new MoveList),
      m_notice(new NoticeBar),
      m_storeWarning(new NoticeBar),
      m_hintPanel(new TaskPanel),
      m_taskPanel(new TaskPanel),
      m_networkPanel(new TaskPanel),
      m_moveCard(new Card),
      m_side(new SideColumn)
{
    setWindowTitle("Noughts");
    setWindowIcon(themedIcon("noughts"));
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);
    buildMenus();
    buildToolBar();
    buildLayout();

    BoardView* view = &m_board->view();
    for (int digit = 1; digit <= 9; ++digit) {
        auto* key = new QShortcut(QKeySequence(QString::number(digit)), this, view,
                                  [view, digit] { view->chooseDigit(digit); });
        key->setAutoRepeat(false);
    }
    connect(m_scoreboard, &Scoreboard::editingLeft, view, qOverload<>(&QWidget::setFocus));
    connect(m_moveList, &MoveList::clicked, view, qOverload<>(&QWidget::setFocus));
    connect(m_actions.newRound, &QAction::triggered, view, qOverload<>(&QWidget::setFocus));
    connect(m_actions.quit, &QAction::triggered, this, &QWidget::close);
    setFocusProxy(view);
    view->setFocus();
    const int height = std::max(720, 32 * fontMetrics().height());
    resize(
        QSize(height - 100 + m_side->width(), height).boundedTo(screen()->availableSize() * 0.92));
}

void MainWindow::setOffersOtherRounds(bool offers)
{
    for (QAction* action :
         {m_actions.newRound, m_actions.open, m_actions.paste, m_actions.history,
          m_recentMenu->menuAction(), m_opponentMenu->menuAction(), m_boardMenu->menuAction()})
        action->setEnabled(offers);
    setAcceptDrops(offers);
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::ThemeChange)
        emit systemThemeChanged();
    return QMainWindow::event(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape) {
        QMainWindow::keyPressEvent(event);
        return;
    }
    m_notice->setMessage({});
    emit escaped();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    const QUrl url = event->mimeData()->urls().value(0);
    if (url.isLocalFile())
        emit fileDropped(url.toLocalFile());
    else
        emit textDropped(event->mimeData()->text());
}

void MainWindow::buildMenus()
{
    QMenu* game = menuBar()->addMenu(tr("&Game"));
    game->addAction(m_actions.newRound);
    game->addSeparator();
    game->addAction(m_actions.open);
    m_recentMenu = game->addMenu(tr("Open &Recent"));
    game->addActions({m_actions.saveAs, m_actions.exportImage});
    game->addSeparator();
    game->addActions({m_actions.copy, m_actions.paste});
    game->addSeparator();
    game->addActions({m_actions.history, m_actions.resetScore});
    game->addSeparator();
    game->addAction(m_actions.quit);

    QMenu* move = menuBar()->addMenu(tr("&Move"));
    move->addActions({m_actions.undo, m_actions.redo});
    move->addSeparator();
    move->addActions({m_actions.stepBack, m_actions.stepForward});
    move->addSeparator();
    move->addActions({m_actions.moveNow, m_actions.pause});

    m_opponentMenu = menuBar()->addMenu(tr("&Opponent"));
    m_boardMenu = menuBar()->addMenu(tr("&Board"));
    QMenu* coach = menuBar()->addMenu(tr("&Coach"));
    coach->addActions({m_actions.hint, m_actions.moveValues});
    coach->addSeparator();
    coach->addActions(
        {m_actions.analyse, m_actions.review, m_actions.puzzles, m_actions.backToGame});
    m_viewMenu = menuBar()->addMenu(tr("&View"));

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    const auto showing = [this](HelpDialog::Page page) {
        return [this, page] { (new HelpDialog(page, this))->open(); };
    };
    help->addAction(m_actions.howToPlay);
    connect(m_actions.howToPlay, &QAction::triggered, this, showing(HelpDialog::Page::HowToPlay));
    help->addAction(tr("&Keys"), this, showing(HelpDialog::Page::Keys));
    help->addAction(tr("&About"), this, showing(HelpDialog::Page::About));
}

void MainWindow::buildToolBar()
{
    QToolBar* bar = addToolBar(tr("Toolbar"));
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    bar->setIconSize(QSize(1, 1) * std::max(20, fontMetrics().height()));
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setContentsMargins(12, 4, 12, 0);
    bar->addActions({m_actions.newRound, m_actions.undo, m_actions.redo, m_actions.hint,
                     m_actions.moveNow, m_actions.pause});
}

void MainWindow::buildLayout()
{
    auto* moves = new QVBoxLayout(m_moveCard);
    moves->setContentsMargins(8, 8, 8, 8);
    moves->addWidget(m_moveList);

    m_side->addPanel(m_scoreboard);
    for (TaskPanel* panel : {m_networkPanel, m_taskPanel, m_hintPanel})
        m_side->addPanel(panel);
    m_side->addPanel(m_moveCard, true);

    auto* play = new QHBoxLayout;
    play->setSpacing(16);
    play->addWidget(m_board, 1);
    play->addWidget(m_side);

    setCentralWidget(new QWidget);
    auto* page = new QVBoxLayout(centralWidget());
    page->setContentsMargins(18, 10, 18, 18);
    page->setSpacing(12);
    page->addWidget(m_storeWarning);
    page->addWidget(m_notice);
    page->addWidget(m_status);
    page->addLayout(play, 1);
}

} // namespace noughts
