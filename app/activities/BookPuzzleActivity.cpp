#include "app/activities/BookPuzzleActivity.h"

#include "engine/coach/PuzzleBook.h"
#include "ui/words/GameChoice.h"
#include "ui/words/StarWords.h"

#include <QLocale>

namespace noughts {
namespace {

Puzzle bookPuzzleAt(const PuzzleId& id)
{
    const auto* place = std::get_if<PathPlace>(&id);
    return place ? puzzleBook::ofPath(place->rules, place->number)
                 : puzzleBook::ofDay(std::get<QDate>(id).toJulianDay());
}

} // namespace

BookPuzzleActivity::BookPuzzleActivity(PuzzleId first, QString person, Store& store,
                                       std::uint64_t seed, Clock clock)
    : PuzzleActivity({}, seed, std::move(clock)),
      m_store(store),
      m_person(std::move(person)),
      m_place(std::move(first))
{
    set(bookPuzzleAt(m_place));
    whenReady(m_store.askPuzzleStars(m_person), this,
              [this](const PuzzleStars& stored) { m_earned = stored; });
}

Scene BookPuzzleActivity::scene()
{
    Scene scene = PuzzleActivity::scene();
    if (stage() != Stage::Solved) {
        scene.detail = stage() == Stage::Missed ? comment() : title() + " · " + comment();
        return scene;
    }
    const bool endsPath = std::holds_alternative<PathPlace>(m_place) && !following();
    scene.detail = endsPath ? tr("You have solved the whole path.") : title();
    scene.stars = stars();
    scene.spoken += u' ' + StarWords::spoken(stars());
    scene.offers = {following() ? Command::Suggestion : Command::Puzzles};
    scene.offerTexts = {{Command::Suggestion, tr("Next Puzzle")},
                        {Command::Puzzles, tr("More Puzzles")}};
    return scene;
}

Activity::Handlers BookPuzzleActivity::handlers()
{
    Handlers all = PuzzleActivity::handlers();
    if (stage() == Stage::Solved && following())
        all[Command::Suggestion] = [this] { next(); };
    return all;
}

QFuture<Attempt> BookPuzzleActivity::judge(const Board& board, Cell move)
{
    // With no limit, a slow machine judges as a quick one does.
    return coach().startAfresh<Attempt>(
        {}, [board, move, asked = puzzle()](QPromise<Attempt>& promise, CoachWorker::Tools& tools) {
            promise.addResult(
                puzzleBook::check(asked, board, move, tools.judge.solver(), tools.budget));
        });
}

void BookPuzzleActivity::noteResult(const Attempt& outcome)
{
    if (!outcome.isRight)
        return;
    m_earned.earn(m_place, stars());
    m_store.submit({change::EarnStars{m_person, m_place, stars()}});
}

void BookPuzzleActivity::next()
{
    if (const auto place = following()) {
        m_place = *place;
        set(bookPuzzleAt(m_place));
    }
}

std::optional<PathPlace> BookPuzzleActivity::following() const
{
    const auto* place = std::get_if<PathPlace>(&m_place);
    if (!place)
        return std::nullopt;
    const auto number = m_earned.nextUnsolved(place->rules, place->number);
    return number ? std::optional(PathPlace{place->rules, *number}) : std::nullopt;
}

QString BookPuzzleActivity::title() const
{
    if (const auto* place = std::get_if<PathPlace>(&m_place))
        return tr("Puzzle %1 of %2").arg(place->number).arg(puzzleBook::pathLength);
    //: A format for QLocale::toString(): d is the day, and MMMM the month.
    return GameChoice::of(rules()).name + " · " +
           tr("Puzzle of %1").arg(QLocale().toString(std::get<QDate>(m_place), tr("d MMMM")));
}

} // namespace noughts
