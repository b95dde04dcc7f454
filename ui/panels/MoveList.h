#pragma once

#include "engine/game/Game.h"

#include <QListWidget>

namespace noughts {

/// The moves of a game, one to a row after a row for the start. The current row is the cursor.
class MoveList final : public QListWidget {
    Q_OBJECT

public:
    explicit MoveList(QWidget* parent = nullptr);

    void display(const Game& game);

    /// A sign such as "??" for each move in turn. Those not given are cleared.
    void setRemarks(const QStringList& remarks);

    /// It asks for little, and takes what height the other panels leave.
    QSize sizeHint() const override { return {0, 2 * sizeHintForRow(0)}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// The user wants to see the position after this many moves.
    void plyChosen(int ply);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    bool m_isUpdating = false;
};

} // namespace noughts
