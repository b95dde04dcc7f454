#pragma once

#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <stdexcept>

namespace noughts {

class StoreError : public std::runtime_error {
public:
    enum class Kind { Damaged, TooNew, Unavailable, Unexpected };

    StoreError(Kind kind, const QString& detail)
        : std::runtime_error(detail.toStdString()), m_kind(kind)
    {
    }

    Kind kind() const { return m_kind; }

private:
    Kind m_kind;
};

/// One SQLite connection, for the thread that made it. Every failure throws StoreError.
class Database {
public:
    /// Creates the file and its folder if need be.
    explicit Database(const QString& path);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// Runs a statement, and calls `onRow` for each row that it gives.
    void run(const QString& sql, const QVariantList& values = {},
             const std::function<void(const QSqlQuery&)>& onRow = {}) const;
    /// The first column of the last row, or an invalid value where there is no row.
    QVariant value(const QString& sql, const QVariantList& values = {}) const;

    /// All of the work, or none of it.
    void write(const std::function<void()>& work) const { transaction("BEGIN IMMEDIATE", work); }
    /// The work sees one state of the store throughout.
    void read(const std::function<void()>& work) const { transaction("BEGIN", work); }

private:
    void transaction(const QString& begin, const std::function<void()>& work) const;

    QSqlDatabase m_connection;
};

} // namespace noughts
