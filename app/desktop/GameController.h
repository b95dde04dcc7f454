#pragma once

#include "app/desktop/Controller.h"

namespace noughts {

/// Play itself: the board, the toolbar, the move list, the score and the status.
class GameController final : public Controller {
    Q_OBJECT

public:
    GameController(const Workspace& workspace, QObject* parent);

private:
    void choose(Cell cell);
    void showGame();
    void showStatus();
    void enableActions();

    /// A notice lasts only as long as its round.
    QUuid m_shownRound;
};

} // namespace noughts
