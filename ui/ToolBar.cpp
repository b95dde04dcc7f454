#include "ui/ToolBar.h"

#include "ui/pictures/BoardPicture.h"
#include "ui/pictures/PaintedIcon.h"
#include "ui/words/GameChoice.h"

#include <QEvent>
#include <QLayout>
#include <QStyle>

namespace noughts {

ToolBar::ToolBar(const Actions& actions, QWidget* parent)
    : QToolBar(tr("Toolbar"), parent),
      m_game(addAction({}, actions.newGame, &QAction::trigger)),
      m_back(actions[Command::Back])
{
    using enum Command;
    setObjectName("toolbar");
    setMovable(false);
    m_game->setToolTip(actions.newGame->toolTip());
    connect(actions.newGame, &QAction::enabledChanged, m_game, &QAction::setEnabled);
    m_back->setVisible(false);
    connect(m_back, &QAction::visibleChanged, m_game,
            [this] { m_game->setVisible(!m_back->isVisible()); });
    addActions({m_back, actions[Undo], actions[Redo], actions.hint, actions[Pause]});

    QAction* moveNow = actions[MoveNow];
    QAction* shown = addAction(moveNow->icon(), moveNow->iconText(), moveNow, &QAction::trigger);
    shown->setObjectName("moveNow");
    shown->setToolTip(moveNow->toolTip());
    shown->setVisible(false);
    moveNow->setEnabled(false);
    m_thinking.setSingleShot(true);
    m_thinking.setInterval(std::chrono::milliseconds(400));
    connect(&m_thinking, &QTimer::timeout, shown, [this, shown] {
        shown->setVisible(true);
        fit(window()->width());
    });
    connect(moveNow, &QAction::enabledChanged, shown, [this, shown](bool isEnabled) {
        shown->setVisible(false);
        isEnabled ? m_thinking.start() : m_thinking.stop();
    });

    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(space);
    addActions({actions.proofButton, actions.diagramButton, actions[Puzzles], actions.progress});

    m_groups = {{shown, actions[Pause]}, {actions[Redo]},
                {actions.diagramButton}, {actions[Undo], actions.hint},
                {actions.proofButton},   {actions[Puzzles], actions.progress}};
    for (QToolButton* button : findChildren<QToolButton*>()) {
        if (const QAction* action = button->defaultAction()) {
            button->setFocusPolicy(Qt::TabFocus);
            button->setAutoRaise(action != m_game && action != m_back);
        }
    }
    buttonOf(m_game).setObjectName("newGame");
    for (QAction* action : {m_game, m_back})
        buttonOf(action).installEventFilter(this);
}

/// The first click of a pair puts the other of those two buttons under the pointer.
bool ToolBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    return event->type() == QEvent::MouseButtonDblClick;
}

void ToolBar::showGame(const Terms& terms)
{
    if (std::exchange(m_terms, terms) == terms)
        return;
    const GameChoice game = GameChoice::of(terms.rules, terms.opening);
    m_game->setText(game.name + " ▾");
    m_game->setIcon(paintedIcon(
        [board = game.picture()](QPainter& painter, const QRectF& square, const QPalette& palette) {
            paintBoardPicture(painter, square, board, palette);
        }));
    buttonOf(m_game).setAccessibleName(tr("New game. Now: %1").arg(game.name));
}

void ToolBar::fit(int width)
{
    const int line = fontMetrics().height();
    QStringList fitted{QString::number(width), QString::number(line)};
    for (const QAction* action : actions())
        fitted << (action->isVisible() ? action->text() : QString());
    if (std::exchange(m_fitted, fitted) == fitted)
        return;
    setIconSize(QSize(line, line) * 1.25);
    buttonOf(m_game).setIconSize(QSize(line, line) * 1.6);

    const auto neededWidth = [this] {
        int needed = 2 * style()->pixelMetric(QStyle::PM_ToolBarItemMargin) + 6;
        for (QAction* action : actions()) {
            if (action->isVisible())
                needed +=
                    layout()->spacing() + std::max(0, widgetForAction(action)->sizeHint().width());
        }
        return needed;
    };
    const auto setStyle = [this](const QList<QAction*>& group, Qt::ToolButtonStyle style) {
        for (QAction* action : group)
            buttonOf(action).setToolButtonStyle(style);
    };
    setStyle({m_game, m_back}, Qt::ToolButtonTextBesideIcon);
    for (const QList<QAction*>& group : std::as_const(m_groups))
        setStyle(group, Qt::ToolButtonTextBesideIcon);
    // Puzzles and Progress are found by their words, so their icons go first.
    const QList<QAction*>& places = m_groups.constLast();
    for (const QList<QAction*>& group : std::as_const(m_groups)) {
        if (neededWidth() > width)
            setStyle(group, group == places ? Qt::ToolButtonTextOnly : Qt::ToolButtonIconOnly);
    }
    for (const QList<QAction*>& group : {places, {m_game, m_back}}) {
        if (neededWidth() > width)
            setStyle(group, Qt::ToolButtonIconOnly);
    }
}

QToolButton& ToolBar::buttonOf(QAction* action) const
{
    return *qobject_cast<QToolButton*>(widgetForAction(action));
}

} // namespace noughts
