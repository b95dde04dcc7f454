#pragma once

#include "ui/LocalResult.h"
#include "ui/board/BoardView.h"

namespace noughts {

class Celebration;
class DropLane;

/// Keeps a BoardView as large as fits, centred and with square cells, and draws what lies round
/// it: the coordinates, and the wood under stones.
class BoardFrame final : public QWidget {
    Q_OBJECT

public:
    explicit BoardFrame(QWidget* parent = nullptr);

    BoardModel& model() const { return *m_model; }
    BoardView& view() const { return *m_view; }
    /// Their room is always kept, so the board stays where it is.
    void setShowsCoordinates(bool shows);
    /// Stones on intersections, on the boards that suit them. The others keep X and O.
    void setShowsStones(bool shows);

    /// For a picture or a preview: nothing moves, and no room is kept for a disc to hover in.
    void makeStill();

    /// Plays a short animation over the board, which a new position ends.
    void celebrate(LocalResult moment);

    /// The shape, at no particular scale, that the board fills with nothing to spare.
    QSizeF proportions() const;

    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// The room for coordinates. It is kept on the right too, so that the board is centred.
    int gutter() const;
    /// Wood and pictures have an even edge all round.
    bool hasTopGutter() const { return m_view->showsStones() || m_isStill; }
    bool hasLane() const { return m_model->layout() == Layout::Columns && !m_isStill; }
    void followRules();
    void placeView();
    void placeCelebration();
    void paintCoordinates(QPainter& painter) const;

    BoardModel* m_model;
    BoardView* m_view;
    Celebration* m_celebration;
    /// Made for the first board of columns.
    DropLane* m_lane = nullptr;
    bool m_isStill = false;
    bool m_showsCoordinates = false;
    bool m_wantsStones = false;
};

} // namespace noughts
