#include "app/storage/Schema.h"

#include "app/storage/Migrations.h"
#include "app/storage/Unpacking.h"

#include <QFileInfo>

#include <filesystem>

namespace noughts {
namespace {

/// For each table, a query that names all its columns.
QStringList columnChecks()
{
    const Database model({});
    migrateTables(model, 0);
    QStringList queries;
    model.run("SELECT 'SELECT ' || group_concat(c.name) || ' FROM ' || t.name || ' LIMIT 0' "
              "FROM sqlite_master AS t, pragma_table_xinfo(t.name) AS c "
              "WHERE t.type = 'table' GROUP BY t.name",
              {}, [&](const QSqlQuery& row) { queries << row.value(0).toString(); });
    return queries;
}

/// SQLite's own checks pass a table in which a column has another name.
void checkColumns(const Database& store)
{
    static const QStringList queries = columnChecks();
    for (const QString& query : queries)
        store.run(query);
}

int versionOf(const Database& store)
{
    const int version = store.value("PRAGMA user_version").toInt();
    if (version > storeVersion)
        throw StoreError(StoreError::Kind::TooNew, QString::number(version));
    if (version < 0)
        throw StoreError(StoreError::Kind::Damaged, QString::number(version));
    return version;
}

/// Returns the version that the store had.
int migrate(const Database& store)
{
    int version = 0;
    // Salvage could otherwise find deleted rounds in the pages of a dropped table.
    store.run("PRAGMA secure_delete = ON");
    store.write([&] {
        version = versionOf(store); // Again, since another process may have got here first.
        checkStore(store);
        if (version < unpacking::version) {
            migrateTables(store, version, unpacking::version);
            unpacking::copyPeople(store);
            unpacking::copyState(store);
            unpacking::clearState(store);
        }
        migrateTables(store, std::max(version, unpacking::version));
    });
    return version;
}

/// With a write-ahead log, readers never wait for a writer.
void useWriteAheadLog(const Database& store)
{
    // Refused at once while another process is switching too, and for a read-only store.
    store.runIfPossible("PRAGMA journal_mode = WAL");
    store.run("PRAGMA synchronous = NORMAL");
}

std::unique_ptr<Database> readAsCurrent(std::unique_ptr<Database> store)
{
    if (versionOf(*store) < storeVersion) {
        store = store->copyInMemory();
        migrate(*store);
    }
    checkColumns(*store);
    return store;
}

} // namespace

std::unique_ptr<Database> openStore(const QString& path, std::chrono::milliseconds lockTimeout)
{
    auto store = std::make_unique<Database>(path, Database::Access::Create, lockTimeout);
    if (versionOf(*store) < storeVersion) {
        // A new store leaves the settings alone: the user's own store may only be missing for now.
        if (const int before = migrate(*store); before > 0 && before < unpacking::version)
            unpacking::clearSettings();
    }
    checkColumns(*store);
    useWriteAheadLog(*store);
    versionOf(*store); // The first reading after the switch makes the log's file.
    return store;
}

std::unique_ptr<Database> openStoreToRead(const QString& path,
                                          std::chrono::milliseconds lockTimeout)
{
    using enum Database::Access;
    std::error_code ignored;
    if (std::filesystem::status(QFileInfo(path).filesystemFilePath(), ignored).type() ==
        std::filesystem::file_type::not_found)
        return openStore({});
    try {
        return readAsCurrent(std::make_unique<Database>(path, Existing, lockTimeout));
    } catch (const StoreError& error) {
        // A reader of a write-ahead log needs to make its index, which a read-only folder forbids.
        if (error.kind() != StoreError::Kind::ReadOnly &&
            error.kind() != StoreError::Kind::Unavailable)
            throw;
        return readAsCurrent(std::make_unique<Database>(path, Frozen, lockTimeout));
    }
}

void checkStore(const Database& store)
{
    if (const QString finding = store.value("PRAGMA quick_check(1)").toString(); finding != "ok")
        throw StoreError(StoreError::Kind::Damaged, finding);
}

} // namespace noughts
