#pragma once

#include "engine/game/Opening.h"

#include <QDialog>
#include <QTabWidget>

namespace noughts {

/// How to play, the keys, and what Noughts is.
class HelpDialog final : public QDialog {
    Q_OBJECT

public:
    enum class Page { HowToPlay, MoreGames, ClubRules, Keys, About };

    /// The keys are those of the window's menus.
    HelpDialog(Page page, QWidget* window);

    /// Shows the section on an opening rule if there is one, or else on the game.
    void turnTo(const Rules& rules, OpeningRule opening);

private:
    static QString keys(const QWidget& window);

    QTabWidget* m_tabs = new QTabWidget;
};

} // namespace noughts
