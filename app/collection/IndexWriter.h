#pragma once

#include "app/collection/GameSummary.h"
#include "app/collection/IndexFormat.h"

#include <QHash>
#include <QSet>

#include <map>

namespace noughts {

/// Changes the index. It commits by itself with each full segment, and what follows the last commit
/// is dropped with it. Only one may exist at a time. Every failure throws StoreError.
class IndexWriter {
public:
    struct Entry {
        qint64 id = 0;
        QString stamp{};
    };

    explicit IndexWriter(const QString& path);

    const Database& index() const { return *m_index; }
    /// By path, and by name.
    QHash<QString, Entry> sources();
    QHash<QString, Entry> filesOf(qint64 source);

    /// Notes that it is being read, and returns its id.
    qint64 beginSource(const QString& path);
    void endSource(qint64 source, const QString& stamp = {});
    void removeSource(qint64 source);

    void beginFile(qint64 source, const QString& name);
    /// Gives the file that has been begun a game, and says whether the index lacked it.
    bool add(std::uint64_t identity, const TreeRecord& whole, const GameSummary& summary);
    /// Whether another file of the same source has that game.
    bool isInOtherFile(std::uint64_t identity);
    /// The file loses the games that it has not been given again.
    void endFile(const QString& stamp);
    void removeFile(qint64 file);

    /// Games that no file has any longer go now.
    void commit();

private:
    using OnRow = std::function<void(const QSqlQuery&)>;

    /// Each statement is prepared once.
    void run(const QString& sql, const QVariantList& values = {}, const OnRow& onRow = {});
    std::optional<qint64> number(const QString& sql, const QVariantList& values);
    QHash<QString, Entry> entries(const QString& sql, const QVariantList& values);
    QList<qint64> gamesOf(qint64 file);
    void changeBlock(qint64 id, const std::function<void(indexFormat::Words&)>& change);

    qint64 insert(std::uint64_t identity, const TreeRecord& whole, const GameSummary& summary);
    void writePending();
    void removeOrphans();

    std::unique_ptr<Database> m_index;
    std::map<QString, QSqlQuery> m_statements;
    qint64 m_nextGame = 0;

    qint64 m_source = 0;
    qint64 m_file = 0;
    QSet<qint64> m_gamesOfFile;

    // Of the games since the last commit, which are all in one segment.
    std::array<indexFormat::Words, indexFormat::bucketsInSegment> m_postings{};
    indexFormat::Words m_players;
    /// Games that a file has lost.
    QSet<qint64> m_released;
};

} // namespace noughts
