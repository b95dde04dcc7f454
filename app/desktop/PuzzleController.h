#pragma once

#include "app/activities/Activities.h"
#include "app/play/People.h"
#include "ui/MainWindow.h"
#include "ui/sheets/PuzzlesSheet.h"

#include <QPointer>

namespace noughts {

/// The Puzzles sheet, the card for today's puzzle, and files of problems.
class PuzzleController final : public QObject {
    Q_OBJECT

public:
    PuzzleController(MainWindow& window, Activities& activities, Store& store, People& people,
                     std::function<QDate()> today, QObject* parent);

    /// The caller owns it. It is the user's, keeps itself up to date, and opens the puzzle when it
    /// is clicked.
    PictureCard* makeTodaysCard();
    /// With the path of these rules chosen, if they have one.
    void open(const Rules& rules, const Participant& person);
    QDate today() const { return m_today(); }

    /// "Solved on 4 days running", or an invitation.
    static QString runOfDays(const PuzzleStars& stars, QDate today);

signals:
    /// Stars may have been earned, or the person or the day be another.
    void outdated();

private:
    /// `solver` is asked each time, since a sheet can change the person.
    PictureCard* makeCard(Qt::Orientation orientation, const std::function<Participant()>& solver);
    void connectSheet();
    void display();
    void solveFile(const QString& person);
    void listProblems(FilePuzzleActivity& problems);

    MainWindow& m_window;
    Activities& m_activities;
    Store& m_store;
    People& m_people;
    std::function<QDate()> m_today;

    QPointer<PuzzlesSheet> m_sheet;
    Participant m_solver;
    PuzzleStars m_stars;
    Rules m_path;
    /// Those on the board, until a game is chosen.
    Rules m_endless;
};

} // namespace noughts
