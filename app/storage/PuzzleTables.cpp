#include "app/storage/PuzzleTables.h"

#include "engine/coach/PuzzleBook.h"
#include "engine/records/GameText.h"

#include <QCryptographicHash>

namespace noughts {

ProblemKey ProblemKey::of(const Board& board)
{
    constexpr int length = 12;
    const Rules& rules = board.rules();
    std::string text = rulesText(rules) + (board.toMove() == Mark::X ? " x" : " o");
    for (const Mark side : {Mark::X, Mark::O}) {
        std::vector<Cell> cells(board.cellsOf(side).begin(), board.cellsOf(side).end());
        // Their order matters only where they vanish.
        if (!rules.traits().removesMarks)
            std::ranges::sort(cells);
        text += ' ';
        for (const Cell cell : cells)
            text += cellName(cell);
    }
    text += ' ' + cellName(board.dueRegion().value_or(passMove));
    return {QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256)
                .left(length)};
}

int PuzzleStars::of(const PuzzleId& puzzle) const
{
    const auto starsIn = [](const auto& all, const auto& key) {
        const auto found = all.find(key);
        return found == all.end() ? 0 : found->second;
    };
    if (const auto* place = std::get_if<PathPlace>(&puzzle))
        return starsIn(m_paths, std::pair{rulesText(place->rules), place->number});
    if (const auto* problem = std::get_if<ProblemKey>(&puzzle))
        return starsIn(m_problems, problem->digest);
    return starsIn(m_days, std::get<QDate>(puzzle));
}

void PuzzleStars::earn(const PuzzleId& puzzle, int stars)
{
    const int best = std::max(of(puzzle), stars);
    if (const auto* place = std::get_if<PathPlace>(&puzzle))
        m_paths[{rulesText(place->rules), place->number}] = best;
    else if (const auto* problem = std::get_if<ProblemKey>(&puzzle))
        m_problems[problem->digest] = best;
    else
        m_days[std::get<QDate>(puzzle)] = best;
}

QList<int> PuzzleStars::ofPath(const Rules& rules) const
{
    QList<int> all;
    for (int number = 1; number <= puzzleBook::pathLength; ++number)
        all << of(PathPlace{rules, number});
    return all;
}

std::optional<int> PuzzleStars::nextUnsolved(const Rules& rules, int number) const
{
    for (int step = 0; step < puzzleBook::pathLength; ++step) {
        if (const int next = (number + step) % puzzleBook::pathLength + 1;
            of(PathPlace{rules, next}) == 0)
            return next;
    }
    return std::nullopt;
}

int PuzzleStars::daysRunning(QDate today) const
{
    const QDate last = of(today) > 0 ? today : today.addDays(-1);
    int days = 0;
    while (of(last.addDays(-days)) > 0)
        ++days;
    return days;
}

namespace puzzleTables {

PuzzleStars starsOf(const Database& store, const QString& person)
{
    PuzzleStars all;
    for (const Rules& rules : puzzleBook::games()) {
        store.run("SELECT number, stars FROM path_puzzles "
                  "WHERE person = ? AND rules = ? AND stars IN (1, 2, 3)",
                  {person, QString::fromStdString(rulesText(rules))}, [&](const QSqlQuery& row) {
                      all.earn(PathPlace{rules, row.value(0).toInt()}, row.value(1).toInt());
                  });
    }
    store.run("SELECT day, stars FROM daily_puzzles WHERE person = ? AND stars IN (1, 2, 3)",
              {person}, [&](const QSqlQuery& row) {
                  all.earn(QDate::fromJulianDay(row.value(0).toLongLong()), row.value(1).toInt());
              });
    store.run("SELECT position, stars FROM file_puzzles WHERE person = ? AND stars IN (1, 2, 3)",
              {person}, [&](const QSqlQuery& row) {
                  all.earn(ProblemKey{row.value(0).toByteArray()}, row.value(1).toInt());
              });
    return all;
}

void earn(const Database& store, const QString& person, const PuzzleId& puzzle, int stars)
{
    const QString keepingBest = " DO UPDATE SET stars = max(stars, excluded.stars)";
    if (const auto* place = std::get_if<PathPlace>(&puzzle)) {
        store.run(
            "INSERT INTO path_puzzles VALUES (?, ?, ?, ?) ON CONFLICT (person, rules, number)" +
                keepingBest,
            {person, place->number, QString::fromStdString(rulesText(place->rules)), stars});
    } else if (const auto* problem = std::get_if<ProblemKey>(&puzzle)) {
        store.run("INSERT INTO file_puzzles VALUES (?, ?, ?) ON CONFLICT (person, position)" +
                      keepingBest,
                  {stars, problem->digest, person});
    } else {
        store.run("INSERT INTO daily_puzzles VALUES (?, ?, ?) ON CONFLICT (person, day)" +
                      keepingBest,
                  {std::get<QDate>(puzzle).toJulianDay(), person, stars});
    }
}

} // namespace puzzleTables
} // namespace noughts
