#include "app/storage/Database.h"

#include <QDir>
#include <QFileInfo>
#include <QSqlError>
#include <QUrl>
#include <QUuid>

namespace noughts {
namespace {

StoreError storeErrorOf(const QSqlError& error)
{
    constexpr int sqliteError = 1;
    constexpr int sqliteBusy = 5;
    constexpr int sqliteReadOnly = 8;
    constexpr int sqliteCorrupt = 11;
    constexpr int sqliteNotADatabase = 26;
    switch (error.nativeErrorCode().toInt() & 0xFF) {
    case sqliteReadOnly:
        return {StoreError::Kind::ReadOnly, error.databaseText()};
    case sqliteBusy:
        return {StoreError::Kind::Busy, error.databaseText()};
    case sqliteError: // Our statements are fixed, so it is the tables that are wrong.
    case sqliteCorrupt:
    case sqliteNotADatabase:
        return {StoreError::Kind::Damaged, error.databaseText()};
    default:
        return {StoreError::Kind::Unavailable, error.databaseText()};
    }
}

QString uriOf(const QString& path, Database::Access access)
{
    // A name and a shared cache let another connection copy into it.
    if (path.isEmpty())
        return "file:" + QUuid::createUuid().toString(QUuid::Id128) + "?mode=memory&cache=shared";
    const QString file =
        QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()).toString(QUrl::FullyEncoded);
    if (access != Database::Access::Frozen)
        return file + (access == Database::Access::Create ? "?mode=rwc" : "?mode=rw");
    // An immutable file needs no index of its log, but then the log is not read.
    return file + (QFileInfo(path + "-wal").size() > 0 ? "?mode=ro" : "?mode=ro&immutable=1");
}

/// The store has the codes of network seats. SQLite gives its log the permissions of the file.
void createForOwnerAlone(const QString& path)
{
    constexpr QFile::Permissions ofOwner = QFile::ReadOwner | QFile::WriteOwner;
    const QFileInfo store(path);
    QDir().mkpath(store.path());
    if (QFile file(path); file.open(QIODevice::WriteOnly | QIODevice::NewOnly, ofOwner))
        file.close();
    // Its log too, and any damaged store that was set aside.
    for (const QFileInfo& file : store.dir().entryInfoList(QDir::Files)) {
        if (file.fileName().startsWith(store.fileName()) &&
            file.permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther))
            QFile::setPermissions(file.filePath(), file.permissions() & ofOwner);
    }
}

void closeConnection(QSqlDatabase& connection)
{
    const QString name = connection.connectionName();
    connection = QSqlDatabase();
    QSqlDatabase::removeDatabase(name);
}

} // namespace

Database::Database(const QString& path, Access access, std::chrono::milliseconds lockTimeout)
    : m_connection(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString())),
      m_lockTimeout(lockTimeout)
{
    if (access == Access::Create && !path.isEmpty())
        createForOwnerAlone(path);
    m_connection.setConnectOptions(
        QString("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=%1").arg(lockTimeout.count()));
    m_connection.setDatabaseName(uriOf(path, access));
    if (!m_connection.open()) {
        closeConnection(m_connection);
        throw StoreError(StoreError::Kind::Unavailable, QDir::toNativeSeparators(path));
    }
}

Database::~Database()
{
    closeConnection(m_connection);
}

void Database::setLockTimeout(std::chrono::milliseconds timeout)
{
    if (std::exchange(m_lockTimeout, timeout) != timeout)
        run(QString("PRAGMA busy_timeout = %1").arg(timeout.count()));
}

std::unique_ptr<Database> Database::copyInMemory() const
{
    auto copy = std::make_unique<Database>(QString());
    run("VACUUM INTO ?", {copy->m_connection.databaseName()});
    return copy;
}

void Database::run(const QString& sql, const QVariantList& values,
                   const std::function<void(const QSqlQuery&)>& onRow) const
{
    QSqlQuery statement = prepare(sql);
    runPrepared(statement, values, onRow);
}

QSqlQuery Database::prepare(const QString& sql) const
{
    QSqlQuery statement(m_connection);
    statement.setForwardOnly(true);
    if (!statement.prepare(sql))
        throw storeErrorOf(statement.lastError());
    return statement;
}

void Database::runPrepared(QSqlQuery& statement, const QVariantList& values,
                           const std::function<void(const QSqlQuery&)>& onRow)
{
    for (const QVariant& value : values)
        statement.addBindValue(value);
    statement.exec();
    while (onRow && statement.isActive() && statement.next())
        onRow(statement);
    if (statement.lastError().isValid())
        throw storeErrorOf(statement.lastError());
}

void Database::insert(const QString& table, const QVariantMap& row, const QString& verb) const
{
    run(QString("%1 INTO %2 (%3) VALUES (%4)")
            .arg(verb, table, row.keys().join(", "), placeholders(row.size())),
        row.values());
}

QVariant Database::value(const QString& sql, const QVariantList& values) const
{
    QVariant found;
    run(sql, values, [&](const QSqlQuery& row) { found = row.value(0); });
    return found;
}

void Database::transaction(const QString& begin, const std::function<void()>& work) const
{
    run(begin);
    try {
        work();
        run("COMMIT");
    } catch (const StoreError&) {
        runIfPossible("ROLLBACK"); // SQLite may have done so already.
        throw;
    }
}

} // namespace noughts
