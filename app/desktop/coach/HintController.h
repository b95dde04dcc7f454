#pragma once

#include "app/desktop/Controller.h"
#include "app/session/CoachWorker.h"

namespace noughts {

/// The Hint button.
class HintController final : public Controller {
    Q_OBJECT

public:
    HintController(const Workspace& workspace, QObject* parent);

private:
    void giveHint();
    void follow();
    void withdraw();

    CoachWorker m_worker;
    /// The position that the hint is for.
    std::optional<Board> m_board;
};

} // namespace noughts
