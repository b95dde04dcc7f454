#include "app/storage/PeopleTable.h"

namespace noughts::peopleTable {

QMap<QString, QString> names(const Database& store)
{
    QMap<QString, QString> all;
    store.run("SELECT id, name FROM people", {}, [&](const QSqlQuery& row) {
        all[row.value(0).toString()] = row.value(1).toString();
    });
    return all;
}

void add(const Database& store, const QString& id, const QString& name)
{
    store.run("INSERT OR IGNORE INTO people (id, name) VALUES (?, ?)", {id, name});
}

void setName(const Database& store, const QString& id, const QString& name)
{
    store.run("INSERT INTO people (id, name) VALUES (?, coalesce(?, '')) "
              "ON CONFLICT (id) DO UPDATE SET name = excluded.name",
              {id, name});
}

bool hasRecord(const Database& store, const QString& id)
{
    return store
        .value("SELECT EXISTS (SELECT 1 FROM rounds WHERE ? IN (x, o) AND result <> 'open' "
               "AND standing <> 'imported') OR EXISTS (SELECT 1 FROM ratings WHERE person = ?) "
               "OR EXISTS (SELECT 1 FROM path_puzzles WHERE person = ?) "
               "OR EXISTS (SELECT 1 FROM daily_puzzles WHERE person = ?) "
               "OR EXISTS (SELECT 1 FROM file_puzzles WHERE person = ?)",
               {id, id, id, id, id})
        .toBool();
}

void addFromRounds(const Database& store)
{
    // In a network round, a guest at the terminal may have gone by a name of their own.
    const QString named = "SELECT %1 AS id, %1_name AS name, number FROM rounds "
                          "WHERE %1_name <> '' AND %1 <> 'remote' "
                          "AND (%2 <> 'remote' OR %1 GLOB 'human-*')";
    store.run(QString("INSERT OR IGNORE INTO people (id, name) SELECT id, name FROM "
                      "(SELECT id, name, max(number) FROM (%1 UNION ALL %2) GROUP BY id)")
                  .arg(named.arg("x", "o"), named.arg("o", "x")));
}

} // namespace noughts::peopleTable
