#pragma once

#include "ui/Command.h"
#include "ui/board/BoardDelegate.h"
#include "ui/board/MoveAnimation.h"

#include <QTableView>

namespace noughts {

/// The cells of the board. It turns clicks and keys into cellChosen, and decides nothing.
class BoardView final : public QTableView {
    Q_OBJECT

public:
    static constexpr int lastDigit = 9;

    /// The model must outlive it.
    explicit BoardView(BoardModel& model, QWidget* parent = nullptr);

    const BoardLook& look() const { return m_delegate->look(); }
    /// Resizes the view to fit cells of this size.
    void setCellSize(int side);
    /// The mark that a click would place, or Mark::None.
    void setGhost(Mark mark);
    void setShowsMoveNumbers(bool shows);
    bool showsStones() const { return m_delegate->look().showsStones; }
    void setShowsStones(bool shows);
    void setAnimated(bool isAnimated) { m_animation.setEnabled(isAnimated); }
    /// Has the arrows, Home and End ask for steps. With Shift they still move the cursor.
    void setArrowsStep(bool step);
    /// Has Return ask for the main button, until the cursor is moved in this position.
    void setYieldsReturn(bool yields) { m_yieldsReturn = yields; }
    /// Shows an engine's line from this position, or none, whichever cell is pointed at.
    void previewLine(const std::vector<Cell>& line);
    /// The cell that the mouse is over, if any.
    void pointAt(std::optional<Cell> cell);
    /// Under the mouse, or else at the keyboard's cursor.
    Cell pointedCell() const;
    /// The move that a click or Return would make now, if any.
    std::optional<Cell> aimedMove() const;
    /// Chooses a column by its number, or a cell as on a keypad: of 3x3, or of the small board that
    /// is due. Where none is due, a first digit picks the board.
    void chooseDigit(int digit);

signals:
    /// The ghost, the aim or the progress of an animation is different.
    void lookChanged();
    /// For any cell, taken or not, and on a finished board too. Where marks fall, it is the cell on
    /// which one would land.
    void cellChosen(noughts::Cell cell);
    void cellRightClicked(noughts::Cell cell);
    void stepWanted(noughts::Command step);
    void mainButtonWanted();
    /// By one notch.
    void wheelTurned(bool isForward);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    /// Shows the aim and the MovePreview of the cell that is pointed at.
    void followPointer();
    /// Repaints a cell, or its whole column where marks fall.
    void updateTarget(std::optional<Cell> cell);
    /// Takes the keyboard's cursor to the small board that is due.
    void followDueRegion();
    void choose(Cell pointed);
    /// Where the cursor stays after a choice. In a column it is the top cell.
    QModelIndex restingIndexOf(Cell cell) const;
    void setShowsCursor(bool shows);
    void centreCursor();
    void announce(const QModelIndex& first, const QModelIndex& last);

    BoardModel& m_model;
    BoardDelegate* m_delegate;
    MoveAnimation m_animation;
    QPersistentModelIndex m_hovered;
    QPersistentModelIndex m_pressed;
    /// The centre of the small board that a first digit has picked.
    std::optional<Cell> m_pickedRegion;
    /// The cursor has not yet been taken to the board that is due in this position.
    bool m_isCursorBehind = false;
    std::vector<Cell> m_chosenLine;
    bool m_arrowsStep = false;
    bool m_yieldsReturn = false;
    /// By the keys, in this position.
    bool m_wasCursorMoved = false;
    bool m_wasOverAtPress = false;
    int m_plyAtPress = 0;
    int m_wheelAngle = 0;
};

} // namespace noughts
