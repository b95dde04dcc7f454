#include "app/storage/StarQueries.h"

#include "app/storage/IdText.h"
#include "engine/records/GameText.h"

namespace noughts::stars {

bool isEarnedBy(const Round& round, Mark side)
{
    const auto level = round.players[opponent(side)].level;
    return level && !round.countsForNobody() &&
           (winnerOf(round.result()) == side ||
            (level == Level::Best && round.result() == Result::Draw));
}

StarCounts of(const Database& store, const QString& person, const Rules& rules, const QUuid& except)
{
    // Each count reads no more than three rows of the score's index.
    static constexpr auto sql = R"(
        SELECT count(*) FROM (
            SELECT 1 FROM rounds
            WHERE rules = ? AND x = ? AND o = ? AND result IN (?, ?)
                AND standing IN ('scored', 'cleared') AND id <> ?
            LIMIT 3))";
    const QString rulesName = QString::fromStdString(rulesText(rules));
    StarCounts counts;
    store.read([&] {
        for (const Level level : ladderFor(rules)) {
            const auto count = [&](const QString& x, const QString& o, const char* win) {
                const char* also = level == Level::Best ? "draw" : win;
                return store.value(sql, {rulesName, x, o, win, also, idText(except)}).toInt();
            };
            const QString rival = Participant{level}.id();
            counts[level] =
                std::min(mostStars, count(person, rival, "x") + count(rival, person, "o"));
        }
    });
    return counts;
}

} // namespace noughts::stars
