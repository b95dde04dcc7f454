#include "ui/MainWindow.h"

#include "ui/dialogs/HelpDialog.h"
#include "ui/sheets/Sheet.h"
#include "ui/style/Icons.h"
#include "ui/style/Labels.h"

#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>

namespace noughts {

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent),
      m_actions(this),
      m_page(new Page(m_actions[Command::ResetScore])),
      m_toolBar(new ToolBar(m_actions))
{
    setWindowTitle("Noughts");
    setWindowIcon(themedIcon("noughts"));
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);
    buildMenus();
    m_screens->addWidget(m_page);
    setCentralWidget(m_screens);
    addToolBar(m_toolBar);
    connectParts();

    const int line = fontMetrics().height();
    const int height = std::max(720, 32 * line);
    const QSize room = screen()->availableSize() * 0.92;
    m_usualSize = {height - 100 + m_page->sideWidth(), height};
    // The minimum is fixed, because what the parts ask for grows with the window and would keep it
    // from shrinking.
    setMinimumSize(QSize(28 * line, 32 * line).boundedTo(room));
    resize(m_usualSize.boundedTo(room));
}

void MainWindow::display(const Scene& scene)
{
    if (std::exchange(m_spoken, scene.spoken) != scene.spoken)
        m_announcer->say(scene.spoken);
    m_takesMoves = scene.ghost != Mark::None;
    QWidget* screen = scene.sheet ? static_cast<QWidget*>(scene.sheet) : m_page;
    if (screen != m_screens->currentWidget()) {
        m_screens->setCurrentWidget(screen);
        setFocusProxy(scene.sheet ? screen : &board().view());
        setFocus();
    }
    m_page->display(scene);

    setActionText(*m_actions[Command::Back], scene.backText);
    QList<QAction*> offers;
    for (const Command command : scene.offers)
        offers << m_actions[command];
    const bool isEvenChoice = !scene.offers.isEmpty() && scene.offers.first() == Command::TakeX;
    m_page->status().offer(offers, isEvenChoice);
    for (const auto& [command, action] : m_actions.byCommand)
        action->setChecked(scene.ticked.contains(command));
}

void MainWindow::adopt(Sheet& sheet)
{
    m_screens->addWidget(&sheet);
    setFontThroughout(sheet, m_page->font());
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::ThemeChange)
        emit systemThemeChanged();
    if (event->type() == QEvent::WindowStateChange)
        m_actions.fullScreen->setChecked(isFullScreen());
    return QMainWindow::event(event);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/)
{
    // In a tall window the board is as wide as the window, and not only as its usual share.
    const double usualWidth = m_usualSize.width() - (width() < height() ? m_page->sideWidth() : 0);
    const double growth = std::min(width() / usualWidth, 1.0 * height() / m_usualSize.height());
    // The text grows faster than the window, since a large one is read from further away. It grows
    // in steps, since each change lays everything out again.
    constexpr double steps = 8;
    const double wanted = std::min(2 * growth - 1, 1.35 * growth);
    const double scale = std::max(1.0, std::floor(wanted * steps) / steps);
    if (std::exchange(m_textScale, scale) != scale) {
        for (QWidget* part : std::initializer_list<QWidget*>{m_screens, m_toolBar})
            setFontThroughout(*part, scaledFont(font(), m_textScale));
    }
    m_toolBar->fit(width());
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape) {
        QMainWindow::keyPressEvent(event);
        return;
    }
    // It leaves full screen only when there is nothing else for it to close.
    if (notice().isHidden() && m_page->hintPanel().isHidden())
        setWindowState(windowState() & ~Qt::WindowFullScreen);
    notice().display({});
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
    game->addAction(m_actions[Command::NewRound]);
    game->addSeparator();
    game->addAction(m_actions.open);
    m_recentMenu = game->addMenu(tr("Open &Recent"));
    game->addActions(
        {m_actions.otherGames, m_actions.charset, m_actions.saveAs, m_actions.exportImage});
    game->addSeparator();
    game->addActions({m_actions.copy, m_actions.paste});
    game->addSeparator();
    game->addActions(
        {m_actions.history, m_actions[Command::ResetScore], m_actions[Command::UndoReset]});
    game->addSeparator();
    game->addAction(m_actions.quit);

    QMenu* move = menuBar()->addMenu(tr("&Move"));
    move->addActions({m_actions[Command::Undo], m_actions[Command::Redo]});
    move->addSeparator();
    move->addActions({m_actions[Command::StepBack], m_actions[Command::StepForward],
                      m_actions[Command::FirstMove], m_actions[Command::LastMove]});
    move->addSeparator();
    move->addActions(
        {m_actions[Command::MoveNow], m_actions[Command::Pause], m_actions[Command::PlayFromHere]});
    move->addSeparator();
    move->addActions({m_actions[Command::TakeX], m_actions[Command::TakeO],
                      m_actions[Command::AddTwo], m_actions[Command::OfferTen]});
    move->addSeparator();
    move->addActions({m_actions[Command::Pass], m_actions[Command::CallDraw],
                      m_actions[Command::OfferDraw], m_actions[Command::Resign]});

    m_opponentMenu = menuBar()->addMenu(tr("&Opponent"));
    m_boardMenu = menuBar()->addMenu(tr("&Board"));
    QMenu* coach = menuBar()->addMenu(tr("&Coach"));
    coach->addActions({m_actions.hint, m_actions[Command::MoveValues]});
    coach->addAction(m_actions.progress);
    coach->addSeparator();
    coach->addActions({m_actions[Command::Analyse], m_actions[Command::Review],
                       m_actions[Command::ReviewDeeper], m_actions[Command::Puzzles],
                       m_actions[Command::Back]});
    buildStudyMenu();
    m_viewMenu = menuBar()->addMenu(tr("&View"));

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    const auto showing = [this](HelpDialog::Page page) {
        return [this, page] { (new HelpDialog(page, this))->open(); };
    };
    help->addAction(m_actions.howToPlay);
    connect(m_actions.howToPlay, &QAction::triggered, this, [this] {
        auto* dialog = new HelpDialog(HelpDialog::Page::HowToPlay, this);
        dialog->turnTo(m_page->scene().game.rules(), m_page->scene().opening);
        dialog->open();
    });
    help->addAction(tr("&More Games"), this, showing(HelpDialog::Page::MoreGames));
    help->addAction(tr("&Renju, Caro and Openings"), this, showing(HelpDialog::Page::ClubRules));
    help->addAction(tr("&Keys"), this, showing(HelpDialog::Page::Keys));
    help->addAction(tr("&About"), this, showing(HelpDialog::Page::About));
}

void MainWindow::buildStudyMenu()
{
    using enum Command;
    QMenu* study = menuBar()->addMenu(tr("&Study"));
    const auto add = [this](QMenu* menu, std::initializer_list<Command> commands) {
        for (const Command command : commands)
            menu->addAction(m_actions[command]);
        menu->addSeparator();
    };
    add(study, {NewStudy, RenameStudy, SetUp});
    add(study, {PlaceX, PlaceO, SwitchTurn, ChooseRegion, TurnBoard, MirrorBoard, ClearBoard,
                FinishSetup});
    study->addActions({m_actions[ShowTree], m_actions.engineLines});
    m_engineMenu = study->addMenu(tr("En&gine Settings"));
    study->addSeparator();
    add(study, {PreviousVariation, NextVariation});
    add(study, {Promote, DeleteLine, Label, UndoEdit});
    add(study->addMenu(tr("&Rules")), {RuleFree, RuleExact, RuleRenju, RuleCaro});
}

void MainWindow::connectParts()
{
    BoardView* view = &board().view();
    for (int digit = 1; digit <= BoardView::lastDigit; ++digit) {
        // A digit only places a mark, while a click may also begin the next round.
        auto* key = new QShortcut(QKeySequence(QString::number(digit)), this, view, [=, this] {
            if (m_takesMoves)
                view->chooseDigit(digit);
        });
        key->setAutoRepeat(false);
    }
    const auto focusBoard = [view] { view->setFocus(); };
    connect(&m_page->scoreboard(), &Scoreboard::editingLeft, view, focusBoard);
    connect(&m_page->moveList(), &MoveList::clicked, view, focusBoard);
    connect(m_actions[Command::NewRound], &QAction::triggered, view, focusBoard);
    setFocusProxy(view);
    focusBoard();

    for (const NoticeBar* bar : m_page->findChildren<NoticeBar*>())
        connect(bar, &NoticeBar::said, m_announcer, &Announcer::say);
    for (const TaskPanel* panel : m_page->findChildren<TaskPanel*>())
        connect(panel, &TaskPanel::said, m_announcer, &Announcer::say);
    connect(m_actions.quit, &QAction::triggered, this, &QWidget::close);
    connect(m_actions.fullScreen, &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

} // namespace noughts
