#include "app/storage/HistoryQueries.h"

#include "app/storage/RoundTable.h"
#include "app/wording/GameWords.h"

namespace noughts::history {
namespace {

constexpr auto searchedText =
    "printf('%s %s %s %s %s %s %s %s', x, o, x_name, o_name, x_alias, o_alias, rules, "
    "date(started / 1000, 'unixepoch', 'localtime'))";

constexpr int longestFilter = 500;

/// A GLOB pattern for text with this word in it, in any case. SQLite's own folding is ASCII only.
QString patternFor(const QString& word)
{
    QString pattern;
    for (const char32_t code : word.toUcs4()) {
        const std::array<char32_t, 2> cases{QChar::toLower(code), QChar::toUpper(code)};
        if (cases[0] != cases[1] || code == u'*' || code == u'?' || code == u'[')
            pattern += u'[' + QString::fromUcs4(cases.data(), 2) + u']';
        else
            pattern += QString::fromUcs4(&code, 1);
    }
    return u'*' + pattern + u'*';
}

/// The levels whose name on screen has the word in it, as an SQL list.
QString levelsCalled(const QString& word)
{
    QStringList ids;
    for (const Level level : allLevels) {
        if (GameWords::level(level).contains(word, Qt::CaseInsensitive))
            ids << QString("'%1', '%1' || 2").arg(Participant{level}.id());
    }
    return ids.join(", ");
}

} // namespace

QList<Entry> page(const Database& store, const Filter& filter, qint64 before, int count)
{
    const QStringList byKind{"1", "rival NOT NULL AND verdict = 'w'",
                             "rival NOT NULL AND verdict = 'l'", "result = 'draw'",
                             "result = 'open'"};
    QString clauses =
        "NOT INDEXED WHERE listed AND number < ? AND " + byKind.at(static_cast<int>(filter.kind));
    QVariantList values{before};
    for (const QString& word : filter.words.left(longestFilter).split(u' ', Qt::SkipEmptyParts)) {
        clauses += QString(" AND (x IN (%1) OR o IN (%1) OR %2 GLOB ?)")
                       .arg(levelsCalled(word), searchedText);
        values << patternFor(word);
    }
    QList<Entry> entries;
    roundTable::select(store, clauses + " ORDER BY number DESC LIMIT ?", values << count,
                       [&](qint64 number, const Round& round) { entries.append({number, round}); });
    return entries;
}

void forEachFinished(const Database& store, const std::function<void(const Round&)>& visit)
{
    roundTable::select(store, "WHERE listed AND result <> 'open' ORDER BY number", {},
                       [&](qint64, const Round& round) { visit(round); });
}

QList<Totals> totals(const Database& store)
{
    QList<Totals> all;
    for (const Level level : allLevels) {
        // One letter a round, since a row at a time is too slow for a long history.
        const QByteArray verdicts =
            store
                .value("SELECT group_concat(verdict, '') FROM (SELECT verdict FROM rounds WHERE "
                       "rival = ? ORDER BY number)",
                       {Participant{level}.id()})
                .toByteArray();
        Totals each{level, static_cast<int>(verdicts.count('w')),
                    static_cast<int>(verdicts.count('d')), static_cast<int>(verdicts.count('l'))};
        for (const char verdict : verdicts) {
            each.streak = verdict == 'w' ? each.streak + 1 : 0;
            each.bestStreak = std::max(each.bestStreak, each.streak);
        }
        if (!verdicts.isEmpty())
            all << each;
    }
    return all;
}

} // namespace noughts::history
