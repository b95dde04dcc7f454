#pragma once

#include "ui/sheets/GamePicker.h"
#include "ui/sheets/OpponentPicker.h"
#include "ui/sheets/PersonChooser.h"
#include "ui/sheets/Sheet.h"

namespace noughts {

/// The one place where a game, an opponent, a match and a clock are chosen.
class NewGameSheet final : public Sheet {
    Q_OBJECT

public:
    explicit NewGameSheet(const Terms& terms);

    GamePicker& games() const { return *m_games; }
    OpponentPicker& opponents() const { return *m_opponents; }
    PersonChooser& person() const { return *m_person; }
    // These two have an empty menu.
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
    PersonChooser* m_person = new PersonChooser;
    QPushButton* m_match;
    QPushButton* m_clock;
    QPushButton* m_play;
    QWidget* m_todaysPuzzle = nullptr;
};

} // namespace noughts
