#pragma once

#include "engine/game/Terms.h"
#include "ui/Actions.h"

#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace noughts {

/// The game or the way back, the everyday actions, and at the far end Puzzles and Progress. Tab
/// reaches each, and they lose their words where the window is narrow.
class ToolBar final : public QToolBar {
    Q_OBJECT

public:
    explicit ToolBar(const Actions& actions, QWidget* parent = nullptr);

    /// Names the game on the button that opens the New Game sheet.
    void showGame(const Terms& terms);
    /// Call it when the font, the width of the window or the actions on show have changed.
    void fit(int width);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QToolButton& buttonOf(QAction* action) const;

    QAction* m_game;
    QAction* m_back;
    /// All that the last fit() depended on.
    QStringList m_fitted;
    std::optional<Terms> m_terms;
    /// Those that lose their words first come first.
    QList<QList<QAction*>> m_groups;
    /// Move Now shows only once a computer has thought for a while, or it would blink at each move.
    QTimer m_thinking;
};

} // namespace noughts
