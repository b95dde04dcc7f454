#pragma once

#include "ui/Scene.h"
#include "ui/panels/ClockLabel.h"
#include "ui/panels/NameField.h"

#include <QLabel>
#include <QToolButton>

namespace noughts {

/// One seat: its mark, the player's name, a note on them, their clock, and their wins.
class PlayerCard final : public QWidget {
    Q_OBJECT

public:
    /// `place` begins the object names of its parts.
    explicit PlayerCard(const QString& place, QWidget* parent = nullptr);

    void display(const Scorecard::Entry& seat);
    void setShowsStone(bool shows);
    /// A compact card has room for a note or a clock, and prefers the clock.
    void setCompact(bool isCompact);
    QLabel& wins() const { return *m_wins; }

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
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int badgeSide() const { return 2 * fontMetrics().height(); }
    void arrange();
    void showChoices();
    void showName();
    void finishEditing();

    Scorecard::Entry m_seat;
    bool m_isStone = false;
    bool m_isCompact = false;
    NameField* m_name;
    QLabel* m_note;
    ClockLabel* m_clock;
    QToolButton* m_choices;
    QLabel* m_wins;
};

} // namespace noughts
