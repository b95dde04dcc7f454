#include "app/storage/Database.h"

#include <QDir>
#include <QFileInfo>
#include <QSqlError>
#include <QUuid>

namespace noughts {
namespace {

StoreError storeErrorOf(const QSqlError& error)
{
    constexpr int sqliteError = 1;
    constexpr int sqliteCorrupt = 11;
    constexpr int sqliteNotADatabase = 26;
    switch (error.nativeErrorCode().toInt() & 0xFF) {
    case sqliteError:
        return {StoreError::Kind::Unexpected, error.databaseText()};
    case sqliteCorrupt:
    case sqliteNotADatabase:
        return {StoreError::Kind::Damaged, error.databaseText()};
    default:
        return {StoreError::Kind::Unavailable, error.databaseText()};
    }
}

void closeConnection(QSqlDatabase& connection)
{
    const QString name = connection.connectionName();
    connection = QSqlDatabase();
    QSqlDatabase::removeDatabase(name);
}

} // namespace

Database::Database(const QString& path)
    : m_connection(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString()))
{
    QDir().mkpath(QFileInfo(path).path());
    m_connection.setDatabaseName(path);
    if (!m_connection.open()) {
        closeConnection(m_connection);
        throw StoreError(StoreError::Kind::Unavailable, QDir::toNativeSeparators(path));
    }
}

Database::~Database()
{
    closeConnection(m_connection);
}

void Database::run(const QString& sql, const QVariantList& values,
                   const std::function<void(const QSqlQuery&)>& onRow) const
{
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (query.prepare(sql)) {
        for (const QVariant& value : values)
            query.addBindValue(value);
        query.exec();
        while (onRow && query.isActive() && query.next())
            onRow(query);
    }
    if (query.lastError().isValid())
        throw storeErrorOf(query.lastError());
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
        QSqlQuery(m_connection).exec("ROLLBACK"); // SQLite may have done so already.
        throw;
    }
}

} // namespace noughts
