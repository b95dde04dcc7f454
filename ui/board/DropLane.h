#pragma once

#include "ui/board/BoardView.h"

namespace noughts {

/// The row above a board of columns, in which the next disc hovers and the columns' keys are shown.
/// Pointing at it is pointing at the column beneath.
class DropLane final : public QWidget {
public:
    /// The model and the view must live as long as it.
    DropLane(const BoardModel& model, BoardView& view, QWidget* parent);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const BoardModel& m_model;
    BoardView& m_view;
};

} // namespace noughts
