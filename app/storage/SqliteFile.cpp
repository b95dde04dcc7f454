#include "app/storage/SqliteFile.h"

#include <bit>
#include <stdexcept>

namespace noughts {
namespace {

constexpr QByteArrayView sqliteMagic("SQLite format 3");

/// Reads big-endian numbers, and throws std::out_of_range past the end.
class ByteReader {
public:
    explicit ByteReader(QByteArrayView bytes, qsizetype offset = 0) : m_rest(bytes)
    {
        take(offset);
    }

    qsizetype left() const { return m_rest.size(); }

    QByteArrayView take(qint64 count)
    {
        if (count < 0 || count > m_rest.size())
            throw std::out_of_range("past the end");
        return std::exchange(m_rest, m_rest.sliced(count)).first(count);
    }

    qint64 number(int size)
    {
        quint64 value = 0;
        for (const char byte : take(size))
            value = value << 8 | static_cast<uchar>(byte);
        return static_cast<qint64>(value);
    }

    /// Seven bits from each of up to eight bytes, and eight from a ninth.
    qint64 varint()
    {
        quint64 value = 0;
        for (int count = 0; count < 8; ++count) {
            const qint64 byte = number(1);
            value = value << 7 | (byte & 0x7F);
            if (byte < 0x80)
                return static_cast<qint64>(value);
        }
        return static_cast<qint64>(value << 8 | number(1));
    }

private:
    QByteArrayView m_rest;
};

QVariant takeValue(ByteReader& body, qint64 serialType)
{
    constexpr std::array integerSizes{1, 2, 3, 4, 6, 8};
    if (serialType == 0)
        return {};
    if (serialType >= 1 && serialType <= 6) {
        const int size = integerSizes.at(serialType - 1);
        const int unusedBits = 64 - 8 * size;
        return body.number(size) << unusedBits >> unusedBits;
    }
    if (serialType == 8 || serialType == 9)
        return serialType - 8;
    if (serialType < 12) // No table of ours has real numbers.
        throw std::out_of_range("serial type");
    const QByteArrayView bytes = body.take((serialType - 12) / 2);
    // A null one would be stored as NULL.
    const QByteArray copy = bytes.isEmpty() ? QByteArray("") : bytes.toByteArray();
    return serialType % 2 == 0 ? QVariant(copy) : QVariant(QString::fromUtf8(copy));
}

QVariantList valuesOf(QByteArrayView record)
{
    ByteReader body(record);
    ByteReader header(body.take(ByteReader(record).varint()));
    header.varint();
    QVariantList values;
    while (header.left() > 0)
        values << takeValue(body, header.varint());
    if (body.left() > 0)
        throw std::out_of_range("longer than its values");
    return values;
}

} // namespace

SqliteFile::SqliteFile(const QString& path) : m_file(path), m_log(path + "-wal")
{
    if (!m_file.open(QIODevice::ReadOnly))
        return;
    if (const QByteArray header = m_file.read(18);
        header.size() == 18 && header.startsWith(sqliteMagic)) {
        const qint64 stated = ByteReader(header, 16).number(2);
        if (stated >= 512 && std::has_single_bit(static_cast<quint64>(stated)))
            m_pageSize = stated;
    }
    m_pageCount = (m_file.size() + m_pageSize - 1) / m_pageSize;
    if (m_log.open(QIODevice::ReadOnly))
        indexLog();
}

void SqliteFile::indexLog()
{
    constexpr qint64 frameHeaderSize = 24;
    const QByteArray salt = m_log.read(32).mid(16, 8);
    const qint64 mostPages = m_pageCount + m_log.size() / m_pageSize;
    QHash<qint64, qint64> uncommitted;
    while (m_log.bytesAvailable() >= frameHeaderSize + m_pageSize) {
        const QByteArray frame = m_log.read(frameHeaderSize);
        if (frame.mid(8, 8) != salt)
            return; // It is left from before the log began again.
        ByteReader fields(frame);
        uncommitted[fields.number(4)] = m_log.pos();
        if (const qint64 pagesAfterCommit = fields.number(4); pagesAfterCommit > 0) {
            m_offsetInLog.insert(std::exchange(uncommitted, {}));
            m_pageCount = std::min(pagesAfterCommit, mostPages);
        }
        m_log.skip(m_pageSize);
    }
}

QByteArray SqliteFile::page(qint64 number)
{
    const bool isInLog = m_offsetInLog.contains(number);
    QFile& file = isInLog ? m_log : m_file;
    const bool isThere = number >= 1 && number <= m_pageCount &&
                         file.seek(isInLog ? m_offsetInLog[number] : (number - 1) * m_pageSize);
    return isThere ? file.read(m_pageSize) : QByteArray();
}

QSet<qint64> SqliteFile::freePages()
{
    QSet<qint64> found;
    try {
        const QByteArray header = page(1);
        qint64 next = header.startsWith(sqliteMagic) ? ByteReader(header, 32).number(4) : 0;
        while (next != 0 && !found.contains(next)) {
            const QByteArray trunk = page(next);
            ByteReader list(trunk);
            const qint64 after = list.number(4);
            ByteReader leaves(list.take(4 * list.number(4)));
            found << std::exchange(next, after);
            while (leaves.left() > 0)
                found << leaves.number(4);
        }
    } catch (const std::out_of_range&) { // NOLINT(bugprone-empty-catch): the list ends here.
    }
    return found;
}

std::pair<qint64, QVariantList> SqliteFile::rowAt(const QByteArray& leaf, qsizetype offset)
{
    ByteReader cell(leaf, offset);
    const qint64 size = cell.varint();
    const qint64 rowid = cell.varint();
    const qint64 mostLocal = m_pageSize - 35;
    if (size <= mostLocal)
        return {rowid, valuesOf(cell.take(size))};

    // The rest is on a chain of overflow pages.
    const qint64 perPage = m_pageSize - 4;
    const qint64 leastLocal = (m_pageSize - 12) * 32 / 255 - 23;
    const qint64 local = leastLocal + (size - leastLocal) % perPage;
    if (size > m_pageCount * m_pageSize)
        throw std::out_of_range("longer than the file");
    QByteArray record = cell.take(local <= mostLocal ? local : leastLocal).toByteArray();
    for (qint64 next = cell.number(4); record.size() < size;) {
        const QByteArray overflow = page(next);
        ByteReader rest(overflow);
        next = rest.number(4);
        record += rest.take(std::min(perPage, size - record.size()));
    }
    return {rowid, valuesOf(record)};
}

void SqliteFile::forEachRow(const OnRow& onRow)
{
    constexpr char tableLeaf = 0x0D;
    constexpr qint64 headerSize = 8;
    const QSet<qint64> free = freePages();
    // The first page has only the schema.
    for (qint64 number = 2; number <= m_pageCount; ++number) {
        const QByteArray leaf = page(number);
        if (free.contains(number) || leaf.size() < headerSize || leaf.front() != tableLeaf)
            continue;
        const qint64 cells = ByteReader(leaf, 3).number(2);
        for (ByteReader offsets(
                 QByteArrayView(leaf).first(std::min(headerSize + 2 * cells, qint64{leaf.size()})),
                 headerSize);
             offsets.left() >= 2;) {
            try {
                const auto [rowid, values] = rowAt(leaf, offsets.number(2));
                onRow(rowid, values);
            } catch (const std::out_of_range&) { // NOLINT(bugprone-empty-catch): the next may do.
            }
        }
    }
}

} // namespace noughts
