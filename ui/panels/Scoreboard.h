#pragma once

#include "engine/game/Score.h"
#include "ui/panels/PlayerCard.h"

namespace noughts {

/// The two players and their running score.
class Scoreboard final : public QWidget {
    Q_OBJECT

public:
    explicit Scoreboard(QAction* reset, QWidget* parent = nullptr);

    /// `highlighted` is the side to move or the winner, or Mark::None.
    void display(const QString& xName, const QString& oName, const Score& score, Mark highlighted);

signals:
    void renamed(noughts::Mark mark, const QString& name);
    void editingLeft();

private:
    PlayerCard* m_x;
    PlayerCard* m_o;
    QLabel* m_draws;
};

} // namespace noughts
