#pragma once

#include "ui/board/BoardLook.h"
#include "ui/board/BoardModel.h"

#include <QVariantAnimation>

namespace noughts {

/// Draws each new mark bit by bit, and then what it has won, by advancing a look's progress.
class MoveAnimation final : public QObject {
    Q_OBJECT

public:
    /// Both must outlive it.
    MoveAnimation(const BoardModel& model, BoardLook& look);

    void setEnabled(bool isEnabled);
    void start(Cell placed);
    void finish();

signals:
    void markAdvanced(noughts::Cell cell);
    /// The line or the small board that the mark has won.
    void winAdvanced();

private:
    /// It runs from 0 to 1 for the mark, and on to 2 for what it has won.
    void showProgress(double progress);

    const BoardModel& m_model;
    BoardLook& m_look;
    QVariantAnimation m_progress;
    Cell m_cell;
    bool m_hasWon = false;
    bool m_isEnabled = true;
};

} // namespace noughts
