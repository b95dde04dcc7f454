#pragma once

#include "ui/Scene.h"

#include <QLabel>
#include <QMenu>

namespace noughts {

class ClockLabel;
class FaceButton;
class MarkBadge;
class NameField;
class StarRow;

/// One seat: a face, the player's name, a note on them, their stars, their clock and their mark.
/// It has a ring while the player is to move or has won.
class PlayerCard final : public QWidget {
    Q_OBJECT

public:
    /// `place` begins the object names of its parts.
    PlayerCard(const QString& place, QWidget* parent);

    void display(const Scorecard::Entry& seat, bool showsStone);
    /// A mirrored card has its face at the right.
    void setMirrored(bool isMirrored);

signals:
    /// Empty where the user wants the usual name back.
    void renamed(noughts::Mark mark, const QString& name);
    /// The menu is about to show, and should list who could take the seat.
    void choicesWanted(noughts::Mark mark, QMenu* menu);
    /// The user pressed Return or Esc in the name.
    void editingLeft();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// It then has room for only one line under the name.
    bool isLow() const { return height() < 4 * fontMetrics().height(); }
    bool isNarrow() const { return width() < 14 * fontMetrics().height(); }
    QRect placed(const QRect& unmirrored) const;
    void arrange();
    void showChoices();
    void showName();
    void finishEditing();

    Scorecard::Entry m_seat;
    bool m_isStone = false;
    bool m_isMirrored = false;
    FaceButton* m_face;
    MarkBadge* m_mark;
    NameField* m_name;
    QLabel* m_note;
    StarRow* m_stars;
    ClockLabel* m_clock;
};

} // namespace noughts
