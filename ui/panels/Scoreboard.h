#pragma once

#include "ui/panels/PlayerCard.h"

namespace noughts {

/// Shows a Scorecard: the score between two faces, or in a column beside each of them.
class Scoreboard final : public QWidget {
    Q_OBJECT

public:
    explicit Scoreboard(QWidget* parent);

    void display(const Scorecard& scorecard, bool showsStones);
    void setOrientation(Qt::Orientation orientation);
    /// It does not depend on what is shown.
    int heightFor(int width) const;

signals:
    // As PlayerCard's.
    void renamed(noughts::Mark mark, const QString& name);
    void choicesWanted(noughts::Mark mark, QMenu* menu);
    void editingLeft();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int cardHeight(int width) const;
    void arrange();
    void arrangeInRow();
    void arrangeInColumn();

    Qt::Orientation m_orientation = Qt::Horizontal;
    std::array<PlayerCard*, 2> m_cards;
    std::array<QLabel*, 2> m_wins;
    QLabel* m_colon;
    QLabel* m_title;
    QLabel* m_draws;
};

} // namespace noughts
