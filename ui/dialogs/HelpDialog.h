#pragma once

#include <QDialog>

namespace noughts {

/// How to play, the keys, and what Noughts is.
class HelpDialog final : public QDialog {
    Q_OBJECT

public:
    enum class Page { HowToPlay, MoreGames, ClubRules, Keys, About };

    /// The keys are those of the window's menus.
    HelpDialog(Page page, QWidget* window);

private:
    static QString keys(const QWidget& window);
    static QString about();
};

} // namespace noughts
