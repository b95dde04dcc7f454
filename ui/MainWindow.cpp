#include "ui/MainWindow.h"

#include "ui/dialogs/HelpDialog.h"
#include "ui/sheets/Sheet.h"
#include "ui/style/Icons.h"
#include "ui/style/Labels.h"
#include "ui/words/Naming.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScreen>
#include <QShortcut>

namespace noughts {

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent),
      m_actions(this),
      m_page(new Page(m_actions)),
      m_toolBar(new ToolBar(m_actions)),
      m_menus(new MenuBar(m_actions))
{
    setWindowTitle("Noughts");
    setWindowIcon(themedIcon("noughts"));
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);
    setMenuBar(m_menus);
    addHelp();
    // Their keys then work whichever menus are on show.
    addActions(findChildren<QAction*>(Qt::FindDirectChildrenOnly));
    setCentralWidget(m_page);
    addToolBar(m_toolBar);
    connectParts();

    const int line = fontMetrics().height();
    const QSize room = screen()->availableSize() * 0.92;
    // The minimum is fixed, because what the parts ask for grows with the window and would keep it
    // from shrinking.
    setMinimumSize(QSize(26 * line, 26 * line).boundedTo(room));
    resize(QSize(900, 740).expandedTo(QSize(45, 37) * line).boundedTo(room));
}

void MainWindow::display(const Scene& scene)
{
    if (std::exchange(m_spoken, scene.spoken) != scene.spoken)
        m_announcer->say(scene.spoken);
    m_takesMoves = scene.ghost != Mark::None;
    const bool isAnotherScreen = scene.sheet != m_page->scene().sheet;
    m_actions.nameSides(Naming::hasStones(scene.game.rules()));
    // The page's buttons take their texts from the actions.
    setActionText(*m_actions[Command::Back], scene.backText);
    m_page->display(scene);
    if (isAnotherScreen) {
        setFocusProxy(scene.sheet ? static_cast<QWidget*>(scene.sheet) : &board().view());
        setFocus();
    }

    m_toolBar->showGame({scene.game.rules(), scene.opening});
    m_toolBar->fit(width());
    for (const auto& [command, action] : m_actions.byCommand)
        action->setChecked(scene.ticked.contains(command));
}

void MainWindow::adopt(Sheet& sheet)
{
    sheet.setParent(m_page);
    setFontThroughout(*m_page, m_page->font());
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
    // The text grows with the window, since a large one is read from further away. It grows in
    // steps, since each change lays everything out again.
    constexpr double steps = 8;
    const double line = fontMetrics().height();
    const double growth = std::min(width() / (42 * line), height() / (44 * line));
    const double scale = std::max(1.0, std::floor(growth * steps) / steps);
    if (std::exchange(m_textScale, scale) != scale) {
        for (QMenu* menu : m_menus->findChildren<QMenu*>())
            menu->setFont(scaledFont(font(), m_textScale));
        for (QWidget* part : std::initializer_list<QWidget*>{m_page, m_toolBar, m_menus})
            setFontThroughout(*part, scaledFont(font(), m_textScale));
    }
    m_toolBar->fit(width());
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        escape();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::escape()
{
    if (qobject_cast<QPlainTextEdit*>(focusWidget()))
        setFocus();
    else if (notice().isVisible())
        notice().dismiss();
    else if (m_page->scene().isHint)
        emit hintClosed();
    else if (m_page->undoNotice().isVisible())
        m_page->undoNotice().dismiss();
    else if (m_actions[Command::Back]->isEnabled())
        m_actions[Command::Back]->trigger();
    else
        setWindowState(windowState() & ~Qt::WindowFullScreen);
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

void MainWindow::addHelp()
{
    const auto showing = [this](HelpDialog::Page page) {
        return [this, page] { (new HelpDialog(page, this))->open(); };
    };
    connect(m_actions.howToPlay, &QAction::triggered, this, [this] {
        auto* dialog = new HelpDialog(HelpDialog::Page::HowToPlay, this);
        const Scene& scene = m_page->scene();
        dialog->turnTo(scene.game.rules(), scene.isInOpening ? scene.opening : OpeningRule::None);
        dialog->open();
    });
    m_menus->help().addAction(tr("&Keys"), this, showing(HelpDialog::Page::Keys));
    m_menus->help().addAction(tr("&About"), this, showing(HelpDialog::Page::About));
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
    connect(&m_page->treePanel().tree(), &VariationTree::said, m_announcer, &Announcer::say);
    connect(m_actions.quit, &QAction::triggered, this, &QWidget::close);
    connect(m_actions.fullScreen, &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

} // namespace noughts
