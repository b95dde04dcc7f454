#pragma once

#include <QFile>
#include <QHash>
#include <QSet>
#include <QVariant>

#include <functional>

namespace noughts {

/// The rows of an SQLite file that is too damaged for SQLite, which reaches a row only through the
/// header, the schema and every page above it. This reads each leaf page by itself, by
/// sqlite.org/fileformat.html. The file is never changed.
class SqliteFile {
public:
    using OnRow = std::function<void(qint64 rowid, const QVariantList& values)>;

    /// What its write-ahead log has committed counts too.
    explicit SqliteFile(const QString& path);

    bool isOpen() const { return m_file.isOpen(); }
    /// Of every table, without saying which. Texts are QString, and blobs QByteArray.
    void forEachRow(const OnRow& onRow);

private:
    void indexLog();
    /// Numbered from 1. It is short where the file ends.
    QByteArray page(qint64 number);
    /// These may still hold rows that were deleted.
    QSet<qint64> freePages();
    /// Throws std::out_of_range where the cell makes no sense.
    std::pair<qint64, QVariantList> rowAt(const QByteArray& leaf, qsizetype offset);

    QFile m_file;
    QFile m_log;
    qint64 m_pageSize = 4096;
    qint64 m_pageCount = 0;
    /// Where the log has the latest version of a page.
    QHash<qint64, qint64> m_offsetInLog;
};

} // namespace noughts
