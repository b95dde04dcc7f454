#pragma once

#include "ui/board/BoardView.h"

namespace noughts {

/// Keeps a BoardView as large as fits, centred and with square cells, on a card that can carry
/// the coordinates.
class BoardFrame final : public QWidget {
    Q_OBJECT

public:
    explicit BoardFrame(QWidget* parent = nullptr);

    BoardModel& model() const { return *m_model; }
    BoardView& view() const { return *m_view; }
    void setShowsCoordinates(bool shows);

    /// The board as it is shown, at a size fit to share, with no pointer or cursor on it.
    QImage picture() const;

    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int margin() const;
    void placeView();
    void paintCoordinates(QPainter& painter) const;

    BoardModel* m_model;
    BoardView* m_view;
    bool m_showsCoordinates = false;
    /// The coach names the cell that it points to, so the coordinates show meanwhile.
    bool m_isPointing = false;
};

} // namespace noughts
