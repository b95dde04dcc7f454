#include "app/storage/Schema.h"

#include "app/storage/Migrations.h"
#include "app/storage/Unpacking.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <filesystem>

namespace noughts {
namespace {

/// Earlier stores kept people in the settings, and much else in the strings of `state`.
constexpr int firstUnpackedVersion = 6;

/// For each table, a query that names all its columns.
QStringList columnChecks()
{
    const Database model({});
    for (const QStringList& migration : migrations()) {
        for (const QString& statement : migration)
            model.run(statement);
    }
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
    if (version > migrations().size())
        throw StoreError(StoreError::Kind::TooNew, QString::number(version));
    if (version < 0)
        throw StoreError(StoreError::Kind::Damaged, QString::number(version));
    return version;
}

void migrate(const Database& store)
{
    int version = 0;
    store.write([&] {
        version = versionOf(store); // Again, since another process may have got here first.
        for (const QStringList& migration : migrations().mid(version)) {
            for (const QString& statement : migration)
                store.run(statement);
        }
        if (version < firstUnpackedVersion) {
            unpacking::copyPeople(store);
            unpacking::copyState(store);
            unpacking::clearState(store);
        }
        store.run(QString("PRAGMA user_version = %1").arg(migrations().size()));
    });
    // A new store may be only a stand-in for the one that the settings belong with.
    if (version > 0 && version < firstUnpackedVersion)
        unpacking::clearSettings();
}

bool isTemporary(const Database& store, const QString& table)
{
    return store.value("SELECT 1 FROM sqlite_temp_master WHERE name = ?", {table}).isValid();
}

/// Gives this connection alone what the migrations would give the file: temporary tables for those
/// that are missing, and views with the missing columns.
void migrateInMemory(const Database& store, int version)
{
    static const QRegularExpression addedColumn(
        R"(^ALTER TABLE (\w+) ADD COLUMN (\w+).*?(?: DEFAULT (\w+))?$)");
    QMap<QString, QString> addedColumns;
    for (const QStringList& migration : migrations().mid(version)) {
        for (QString statement : migration) {
            const QRegularExpressionMatch added = addedColumn.match(statement);
            if (statement.startsWith("CREATE TABLE"))
                store.run(statement.replace("CREATE TABLE", "CREATE TEMP TABLE"));
            else if (added.hasMatch() && isTemporary(store, added.captured(1)))
                store.run(statement);
            else if (added.hasMatch())
                addedColumns[added.captured(1)] +=
                    QString(", %1 AS %2")
                        .arg(added.hasCaptured(3) ? added.captured(3) : "NULL", added.captured(2));
        }
    }
    for (const auto [table, columns] : addedColumns.asKeyValueRange())
        store.run(QString("CREATE TEMP VIEW %1 AS SELECT *%2 FROM main.%1").arg(table, columns));
    if (version < firstUnpackedVersion) {
        store.run("CREATE TEMP TABLE state AS SELECT * FROM main.state ORDER BY rowid");
        unpacking::copyPeople(store);
        unpacking::copyState(store);
    }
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
    int version = 0;
    store->run("PRAGMA temp_store = MEMORY");
    store->read([&] {
        version = versionOf(*store);
        if (version > 0 && version < migrations().size())
            migrateInMemory(*store, version);
    });
    if (version == 0)
        return openStore({});
    checkColumns(*store);
    return store;
}

} // namespace

std::unique_ptr<Database> openStore(const QString& path, std::chrono::milliseconds lockTimeout)
{
    auto store = std::make_unique<Database>(path, Database::Access::Create, lockTimeout);
    if (versionOf(*store) < migrations().size())
        migrate(*store);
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
