#pragma once

#include <QSqlQuery>
#include <QVariant>

#include <chrono>
#include <functional>
#include <memory>
#include <stdexcept>

namespace noughts {

class StoreError : public std::runtime_error {
public:
    enum class Kind {
        /// The file is not a database, or its tables are not ours.
        Damaged,
        TooNew,
        /// Another connection holds a lock.
        Busy,
        ReadOnly,
        Unavailable,
    };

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
    enum class Access {
        /// Makes the file and its folder if need be, and keeps other users out of the file.
        Create,
        Existing,
        /// For a file that nothing is writing. No file is made or changed.
        Frozen,
    };

    static constexpr std::chrono::milliseconds usualTimeout{5000};

    /// "?, ?, ?"
    static QString placeholders(qsizetype count) { return QString(", ?").repeated(count).mid(2); }

    /// An empty path gives a database in memory.
    explicit Database(const QString& path, Access access = Access::Create,
                      std::chrono::milliseconds lockTimeout = usualTimeout);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    void setLockTimeout(std::chrono::milliseconds timeout);
    std::unique_ptr<Database> copyInMemory() const;

    /// Runs a statement, and calls `onRow` for each row that it gives.
    void run(const QString& sql, const QVariantList& values = {},
             const std::function<void(const QSqlQuery&)>& onRow = {}) const;
    /// For a statement that is run many times. It must not outlive the connection.
    QSqlQuery prepare(const QString& sql) const;
    static void runPrepared(QSqlQuery& statement, const QVariantList& values,
                            const std::function<void(const QSqlQuery&)>& onRow = {});
    /// Adds a row, given by column. `verb` may say what to do about a conflict.
    void insert(const QString& table, const QVariantMap& row, const QString& verb = "INSERT") const;
    /// For a statement whose failure does not matter.
    void runIfPossible(const QString& sql) const { QSqlQuery(m_connection).exec(sql); }
    /// The first column of the last row, or an invalid value where there is no row.
    QVariant value(const QString& sql, const QVariantList& values = {}) const;

    /// All of the work, or none of it.
    void write(const std::function<void()>& work) const { transaction("BEGIN IMMEDIATE", work); }
    /// The work sees one state of the store throughout.
    void read(const std::function<void()>& work) const { transaction("BEGIN", work); }

private:
    void transaction(const QString& begin, const std::function<void()>& work) const;

    QSqlDatabase m_connection;
    std::chrono::milliseconds m_lockTimeout;
};

} // namespace noughts
