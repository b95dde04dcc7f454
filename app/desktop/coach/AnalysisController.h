#pragma once

#include "app/desktop/Controller.h"
#include "app/session/CoachWorker.h"

namespace noughts {

/// The values on the free cells, and the mode in which the user moves both sides.
class AnalysisController final : public Controller {
    Q_OBJECT

public:
    AnalysisController(const Workspace& workspace, QObject* parent);

private:
    void setAnalysing(bool isWanted);
    void follow();

    CoachWorker m_worker;
    /// The position that is being valued.
    std::optional<Board> m_board;
    /// While analysing: whether values were on before.
    std::optional<bool> m_showedValues;
};

} // namespace noughts
