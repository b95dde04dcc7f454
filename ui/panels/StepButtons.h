#pragma once

#include "ui/Actions.h"
#include "ui/Scene.h"

#include <QLabel>

namespace noughts {

/// To the first move, back, forward, and to the last.
class StepButtons final : public QWidget {
    Q_OBJECT

public:
    StepButtons(const Actions& actions, QWidget* parent);

    /// Names the players on one side of the buttons, and the result on the other.
    void showPlayers(const std::optional<Scorecard>& scorecard, const Rules& rules);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitButtons();

    std::array<QLabel*, 2> m_players;
    QLabel* m_result;
};

} // namespace noughts
