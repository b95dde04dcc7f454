#pragma once

#include "ui/sheets/GameShelf.h"
#include "ui/sheets/PersonChooser.h"
#include "ui/sheets/PuzzleCalendar.h"
#include "ui/sheets/Sheet.h"

namespace noughts {

/// Today's puzzle with the calendar, and each game's path.
class PuzzlesSheet final : public Sheet {
    Q_OBJECT

public:
    /// It takes ownership of the card.
    explicit PuzzlesSheet(PictureCard* today);

    PersonChooser& people() const { return *m_people; }
    GameShelf& games() const { return *m_games; }
    PuzzleCalendar& calendar() const { return *m_calendar; }

    /// `next` is the number that the main button leads to.
    void setPath(const QList<int>& stars, int next);
    /// The game that the endless puzzles would be of.
    void setEndlessGame(const QString& name);
    /// Adds the way to a file of problems.
    void offerFile();

signals:
    /// From 1.
    void puzzleChosen(int number);
    void endlessChosen();
    void fileWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makePath();

    PersonChooser* m_people = new PersonChooser;
    GameShelf* m_games = new GameShelf;
    PuzzleCalendar* m_calendar = new PuzzleCalendar;
    QList<PuzzleTile*> m_steps;
    QPushButton* m_endless = nullptr;
    QPushButton* m_play = new QPushButton;
    /// The days stand beside the paths in a wide window, and above them in a narrow one.
    QBoxLayout* m_parts = new QBoxLayout(QBoxLayout::LeftToRight);
    QBoxLayout* m_days = new QBoxLayout(QBoxLayout::TopToBottom);
    int m_next = 1;
};

} // namespace noughts
