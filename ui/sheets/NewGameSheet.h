#pragma once

#include "ui/sheets/GamePicker.h"
#include "ui/sheets/OpponentPicker.h"
#include "ui/sheets/Sheet.h"

namespace noughts {

/// The one place where a game, an opponent, a match and a clock are chosen.
class NewGameSheet final : public Sheet {
    Q_OBJECT

public:
    explicit NewGameSheet(const Terms& terms);

    GamePicker& games() const { return *m_games; }
    OpponentPicker& opponents() const { return *m_opponents; }
    // Each of these has an empty menu.
    QPushButton& person() const { return *m_person; }
    QPushButton& match() const { return *m_match; }
    QPushButton& clock() const { return *m_clock; }
    QPushButton& play() const { return *m_play; }

    /// Takes ownership of the card.
    void setTodaysPuzzle(QWidget* card);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void placeTodaysPuzzle();

    GamePicker* m_games;
    OpponentPicker* m_opponents = new OpponentPicker;
    QPushButton* m_person;
    QPushButton* m_match;
    QPushButton* m_clock;
    QPushButton* m_play;
    QWidget* m_todaysPuzzle = nullptr;
};

} // namespace noughts
