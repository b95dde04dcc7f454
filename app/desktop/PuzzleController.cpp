#include "app/desktop/PuzzleController.h"

#include "app/activities/BookPuzzleActivity.h"
#include "app/activities/FilePuzzleActivity.h"
#include "app/activities/SheetActivity.h"
#include "app/desktop/AskForProblems.h"
#include "app/desktop/GameRows.h"
#include "app/desktop/OfferPeople.h"
#include "app/desktop/OpenSheet.h"
#include "app/session/Settings.h"
#include "engine/coach/PuzzleBook.h"
#include "ui/words/GameChoice.h"
#include "ui/words/Naming.h"
#include "ui/words/SideWords.h"
#include "ui/words/StarWords.h"

namespace noughts {
namespace {

QString captionOf(const PuzzleStars& stars, QDate day)
{
    return PuzzleController::runOfDays(stars, day) + " · " +
           GameChoice::of(puzzleBook::ofDay(day.toJulianDay()).game.rules()).name;
}

} // namespace

PuzzleController::PuzzleController(MainWindow& window, Activities& activities, Store& store,
                                   People& people, std::function<QDate()> today, QObject* parent)
    : QObject(parent),
      m_window(window),
      m_activities(activities),
      m_store(store),
      m_people(people),
      m_today(std::move(today))
{
    connect(&m_activities, &Activities::puzzlesWanted, this, [this] {
        // From a puzzle of the sheet's, it stays the same person's and the same game.
        // Today's puzzle may be of any game, so it chooses none.
        if (m_sheet)
            open(Rules(m_endless), Participant(m_solver));
        else
            open(qobject_cast<BookPuzzleActivity*>(&m_activities.top())
                     ? m_activities.play().series().terms().rules
                     : m_activities.top().copy().record.game.rules(),
                 m_people.user());
    });
    connect(m_window.commands().solveFile, &QAction::triggered, this,
            [this] { solveFile(m_people.user().id()); });
    connect(&m_store, &Store::written, this, &PuzzleController::outdated);
    connect(&m_store, &Store::outdated, this, &PuzzleController::outdated);
    connect(&m_activities, &Activities::changed, this, [this] {
        if (qobject_cast<SheetActivity*>(&m_activities.top()))
            emit outdated();
    });
}

PictureCard* PuzzleController::makeTodaysCard()
{
    return makeCard(Qt::Horizontal, [this] { return m_people.user(); });
}

PictureCard* PuzzleController::makeCard(Qt::Orientation orientation,
                                        const std::function<Participant()>& solver)
{
    auto* card = new PictureCard(tr("Today’s puzzle"), orientation);
    card->setObjectName("todaysPuzzle");
    const auto pictured = std::make_shared<QDate>();
    const auto refresh = [this, card, solver, pictured] {
        if (const QDate day = today(); std::exchange(*pictured, day) != day) {
            card->setBoard(puzzleBook::ofDay(day.toJulianDay()).game.board());
            card->setCaption(captionOf({}, day));
        }
        whenReady(m_store.askPuzzleStars(solver().id()), card,
                  [card, day = *pictured](const PuzzleStars& stars) {
                      card->setCaption(captionOf(stars, day));
                      card->setStars(stars.of(day) > 0 ? std::optional(stars.of(day))
                                                       : std::nullopt);
                  });
    };
    refresh();
    connect(this, &PuzzleController::outdated, card, refresh);
    connect(card, &PictureCard::clicked, this,
            [this, solver, pictured] { m_activities.openPuzzle(*pictured, solver().id()); });
    return card;
}

QString PuzzleController::runOfDays(const PuzzleStars& stars, QDate today)
{
    const int days = stars.daysRunning(today);
    if (days > 1)
        return tr("Solved on %n day(s) running", nullptr, days);
    if (days == 0)
        return tr("A new one every day");
    return stars.of(today) > 0 ? tr("Solved today") : tr("Solved yesterday");
}

void PuzzleController::open(const Rules& rules, const Participant& person)
{
    m_solver = person;
    m_stars = {};
    m_endless = m_path = rules;
    if (!puzzleBook::hasPath(rules)) {
        const std::vector<Rules> games = puzzleBook::games();
        const auto kin = std::ranges::find_if(games, [&](const Rules& game) {
            return Naming::suitsStones(rules) ? Naming::suitsStones(game)
                                              : game.isOf(rules.referee());
        });
        m_path = kin == games.end() ? games.front() : *kin;
    }
    m_sheet = new PuzzlesSheet(makeCard(Qt::Vertical, [this] { return m_solver; }));
    if (m_activities.study())
        m_sheet->offerFile();
    connectSheet();
    display();
    openSheet(m_window, m_activities, m_sheet, tr("Back to the Puzzles"));
}

void PuzzleController::connectSheet()
{
    PuzzlesSheet* sheet = m_sheet;
    offerPeople(sheet->people(), m_people, m_solver, [this](const Participant& person) {
        m_solver = person;
        emit outdated();
    });
    connect(&sheet->games(), &GameShelf::chosen, this, [this](const Rules& rules) {
        m_endless = m_path = rules;
        display();
    });
    connect(&sheet->calendar(), &PuzzleCalendar::dayChosen, this,
            [this](QDate day) { m_activities.openPuzzle(day, m_solver.id()); });
    connect(sheet, &PuzzlesSheet::puzzleChosen, this, [this](int number) {
        m_activities.openPuzzle(PathPlace{m_path, number}, m_solver.id());
    });
    connect(sheet, &PuzzlesSheet::endlessChosen, this,
            [this] { m_activities.openRatedPuzzles(m_endless, m_solver.id()); });
    connect(sheet, &PuzzlesSheet::fileWanted, this, [this] { solveFile(m_solver.id()); });
    connect(this, &PuzzleController::outdated, sheet, [this, sheet] {
        whenReady(m_store.askPuzzleStars(m_solver.id()), sheet,
                  [this, sheet](const PuzzleStars& stars) {
                      if (sheet != m_sheet)
                          return;
                      m_stars = stars;
                      display();
                  });
    });
}

void PuzzleController::solveFile(const QString& person)
{
    askForProblems(
        m_window, Settings(), [this, person](const QString& name, std::vector<Problem> all) {
            if (!m_activities.top().permissions().leaving)
                return; // A network match has been taken up while the dialog was open.
            FilePuzzleActivity& problems = m_activities.openProblems(name, std::move(all), person);
            connect(&problems, &FilePuzzleActivity::listWanted, this,
                    [this, &problems] { listProblems(problems); });
        });
}

void PuzzleController::listProblems(FilePuzzleActivity& problems)
{
    QList<QStringList> rows;
    for (int index = 0; const Problem& problem : problems.problems()) {
        const int stars = problems.starsOf(index++);
        rows.append({QString::number(index),
                     stars > 0 ? StarWords::spoken(stars) : tr("Not solved yet"),
                     SideWords::name(problem.game.board().toMove(), problem.game.rules()),
                     problem.comment});
    }
    openPickList(m_window, tr("Choose a Problem"),
                 {tr("Problem"), tr("Stars"), tr("To move"), tr("Comment")}, 1,
                 [activity = QPointer(&problems)](int index) {
                     if (activity)
                         activity->open(index);
                 })
        .setRows(std::move(rows));
}

void PuzzleController::display()
{
    QList<GameShelf::Entry> games;
    for (const Rules& rules : puzzleBook::games()) {
        const auto solved = puzzleBook::pathLength - m_stars.ofPath(rules).count(0);
        games.append({rules, tr("%1 of %2").arg(solved).arg(puzzleBook::pathLength)});
    }
    m_sheet->games().display(games, m_path);
    m_sheet->calendar().display(today(), m_stars.days());
    // The first with the fewest stars: the next unsolved one, or else the one with most to gain.
    const QList<int> stars = m_stars.ofPath(m_path);
    m_sheet->setPath(stars, static_cast<int>(std::ranges::min_element(stars) - stars.begin()) + 1);
    m_sheet->setEndlessGame(GameChoice::of(m_endless).name);
}

} // namespace noughts
