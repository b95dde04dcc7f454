#include "app/storage/Schema.h"

namespace noughts {
namespace {

/// Entry n takes a store from version n to n + 1. A released entry never changes: add another.
QList<QStringList> migrations()
{
    return {{
                R"(CREATE TABLE rounds (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            started INTEGER NOT NULL,
            rules TEXT NOT NULL,
            x TEXT NOT NULL,
            o TEXT NOT NULL,
            result TEXT NOT NULL,
            standing TEXT NOT NULL,
            reopened INTEGER NOT NULL,
            cursor INTEGER NOT NULL,
            x_name TEXT,
            o_name TEXT,
            x_alias TEXT,
            o_alias TEXT,
            game TEXT NOT NULL,
            listed INTEGER AS (game <> rules AND standing <> 'imported') STORED,
            rival TEXT AS (CASE 'human' WHEN x THEN o WHEN o THEN x END) STORED,
            verdict TEXT AS (CASE
                WHEN result = 'open' OR standing = 'imported' THEN NULL
                WHEN result = 'draw' THEN 'd'
                WHEN (result = 'x') = (x = 'human') THEN 'w'
                ELSE 'l' END) STORED))",
                "CREATE INDEX rounds_by_score ON rounds (rules, x, o, standing, result)",
                "CREATE INDEX rounds_by_rival ON rounds (rival, number, verdict)",
                "CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT)",
            },
            {
                "ALTER TABLE rounds ADD COLUMN hinted INTEGER NOT NULL DEFAULT 0",
                "ALTER TABLE rounds ADD COLUMN resigned INTEGER NOT NULL DEFAULT 0",
            }};
}

int versionOf(const Database& store)
{
    const int version = store.value("PRAGMA user_version").toInt();
    if (version > migrations().size())
        throw StoreError(StoreError::Kind::TooNew, QString::number(version));
    if (version < 0)
        throw StoreError(StoreError::Kind::Damaged, QString::number(version));
    return version;
}

void migrate(const Database& store)
{
    store.write([&] {
        // Read again, since another process may have got here first.
        for (const QStringList& migration : migrations().mid(versionOf(store))) {
            for (const QString& statement : migration)
                store.run(statement);
        }
        store.run(QString("PRAGMA user_version = %1").arg(migrations().size()));
    });
}

/// With a write-ahead log, readers never wait for a writer.
void useWriteAheadLog(const Database& store)
{
    try {
        store.run("PRAGMA journal_mode = WAL");
    } catch (const StoreError& error) {
        // Refused at once while another process is switching too, and for a read-only store.
        if (error.kind() != StoreError::Kind::Unavailable)
            throw;
    }
    store.run("PRAGMA synchronous = NORMAL");
}

} // namespace

std::unique_ptr<Database> openStore(const QString& path)
{
    auto store = std::make_unique<Database>(path);
    try {
        if (versionOf(*store) < migrations().size())
            migrate(*store);
        store->run("SELECT game, value FROM rounds, state LIMIT 0");
    } catch (const StoreError& error) {
        if (error.kind() == StoreError::Kind::Unexpected) // Its tables are not ours.
            throw StoreError(StoreError::Kind::Damaged, error.what());
        throw;
    }
    useWriteAheadLog(*store);
    return store;
}

void checkStore(const Database& store)
{
    if (const QString finding = store.value("PRAGMA quick_check(1)").toString(); finding != "ok")
        throw StoreError(StoreError::Kind::Damaged, finding);
}

} // namespace noughts
