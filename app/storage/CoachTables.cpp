#include "app/storage/CoachTables.h"

#include "engine/records/GameText.h"

#include <QCryptographicHash>

#include <cmath>

namespace noughts {

PuzzleRecord PuzzleRecord::after(std::optional<int> puzzleRating, bool isSolved) const
{
    PuzzleRecord next{rating, isSolved ? streak + 1 : 0};
    if (puzzleRating) {
        next.rating = rating.after(*puzzleRating, isSolved ? 1 : 0);
        next.rating.value = std::round(next.rating.value);
    }
    return next;
}

namespace coachTables {

PuzzleRecord puzzleRecord(const Database& store, const QString& person, const QString& rules)
{
    constexpr int mostResults = 1'000'000;
    PuzzleRecord record;
    record.streak =
        std::clamp(store.value("SELECT puzzle_streak FROM people WHERE id = ?", {person}).toInt(),
                   0, mostResults);
    store.run("SELECT rating, results FROM ratings WHERE person = ? AND rules = ? "
              "AND rating BETWEEN 1 AND 9999 AND results > 0",
              {person, rules}, [&](const QSqlQuery& row) {
                  record.rating = {row.value(0).toDouble(),
                                   std::clamp(row.value(1).toInt(), 1, mostResults)};
              });
    return record;
}

void setPuzzleRecord(const Database& store, const QString& person, const QString& rules,
                     const PuzzleRecord& record)
{
    store.run("INSERT INTO people (id, puzzle_streak) VALUES (?, ?) "
              "ON CONFLICT (id) DO UPDATE SET puzzle_streak = excluded.puzzle_streak",
              {person, record.streak});
    if (record.rating.results > 0)
        store.run("REPLACE INTO ratings VALUES (?, ?, ?, ?)",
                  {person, rules, qRound(record.rating.value), record.rating.results});
}

QString digestOf(const QString& gameText)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(gameText.toUtf8(), QCryptographicHash::Sha256).left(12).toHex());
}

QString digestOf(const Game& game)
{
    return digestOf(QString::fromStdString(wholeGameText(game)));
}

std::optional<QList<StoredLesson>> lessons(const Database& store, const QString& digest)
{
    if (!store.value("SELECT 1 FROM reviews WHERE game = ?", {digest}).isValid())
        return std::nullopt;
    QList<StoredLesson> all;
    store.run(
        "SELECT ply, fault FROM lessons WHERE game = ? ORDER BY position", {digest},
        [&](const QSqlQuery& row) { all.append({row.value(0).toInt(), row.value(1).toString()}); });
    return all;
}

void setLessons(const Database& store, const QString& digest, const QList<StoredLesson>& lessons)
{
    store.run("INSERT OR IGNORE INTO reviews VALUES (?)", {digest});
    store.run("DELETE FROM lessons WHERE game = ?", {digest});
    for (int position = 0; position < lessons.size(); ++position)
        store.run("INSERT INTO lessons VALUES (?, ?, ?, ?)",
                  {digest, position, lessons[position].ply, lessons[position].fault});
}

QList<int> mended(const Database& store, const QString& digest, const QString& person)
{
    QList<int> plies;
    store.run("SELECT ply FROM mended_lessons WHERE game = ? AND person = ?", {digest, person},
              [&](const QSqlQuery& row) { plies << row.value(0).toInt(); });
    return plies;
}

void addMended(const Database& store, const QString& digest, int ply, const QString& person)
{
    store.run("INSERT OR IGNORE INTO mended_lessons VALUES (?, ?, ?)", {digest, ply, person});
}

} // namespace coachTables
} // namespace noughts
