#include "app/collection/IndexWriter.h"

#include "app/collection/CollectedGames.h"
#include "engine/records/Sgf.h"

#include <bitset>

namespace noughts {

IndexWriter::IndexWriter(const QString& path) : m_index(indexFormat::openToWrite(path))
{
    run("BEGIN IMMEDIATE");
    m_nextGame = number("SELECT coalesce(max(id) + 1, 0) FROM games", {}).value_or(0);
}

QHash<QString, IndexWriter::Entry> IndexWriter::sources()
{
    return entries("SELECT path, id, stamp FROM sources", {});
}

QHash<QString, IndexWriter::Entry> IndexWriter::filesOf(qint64 source)
{
    return entries("SELECT name, id, stamp FROM files WHERE source = ?", {source});
}

qint64 IndexWriter::beginSource(const QString& path)
{
    // A null string would be stored as NULL.
    const QString key = path.isNull() ? QString("") : path;
    run("INSERT INTO sources (path, is_whole) VALUES (?, 0) "
        "ON CONFLICT (path) DO UPDATE SET stamp = NULL, is_whole = 0",
        {key});
    return number("SELECT id FROM sources WHERE path = ?", {key}).value_or(0);
}

void IndexWriter::endSource(qint64 source, const QString& stamp)
{
    run("UPDATE sources SET stamp = ?, is_whole = 1 WHERE id = ?", {stamp, source});
}

void IndexWriter::removeSource(qint64 source)
{
    for (const Entry& file : filesOf(source))
        removeFile(file.id);
    run("DELETE FROM sources WHERE id = ?", {source});
}

void IndexWriter::beginFile(qint64 source, const QString& name)
{
    run("INSERT INTO files (source, name) VALUES (?, ?) "
        "ON CONFLICT (source, name) DO UPDATE SET stamp = NULL",
        {source, name});
    m_source = source;
    m_file =
        number("SELECT id FROM files WHERE source = ? AND name = ?", {source, name}).value_or(0);
    m_gamesOfFile.clear();
}

bool IndexWriter::add(std::uint64_t identity, const TreeRecord& whole, const GameSummary& summary)
{
    const auto known =
        number("SELECT id FROM games WHERE identity = ?", {static_cast<qint64>(identity)});
    const qint64 game = known ? *known : insert(identity, whole, summary);
    run("INSERT OR IGNORE INTO holdings VALUES (?, ?)", {m_file, game});
    m_gamesOfFile << game;
    if (!known && m_nextGame % indexFormat::gamesInSegment == 0)
        commit();
    return !known;
}

bool IndexWriter::isInOtherFile(std::uint64_t identity)
{
    return number("SELECT 1 FROM games CROSS JOIN holdings ON game = games.id "
                  "CROSS JOIN files ON files.id = file "
                  "WHERE identity = ? AND source = ? AND file <> ? LIMIT 1",
                  {static_cast<qint64>(identity), m_source, m_file})
        .has_value();
}

void IndexWriter::endFile(const QString& stamp)
{
    for (const qint64 game : gamesOf(m_file)) {
        if (m_gamesOfFile.contains(game))
            continue;
        run("DELETE FROM holdings WHERE file = ? AND game = ?", {m_file, game});
        m_released << game;
    }
    run("UPDATE files SET stamp = ? WHERE id = ?", {stamp, m_file});
}

void IndexWriter::removeFile(qint64 file)
{
    for (const qint64 game : gamesOf(file))
        m_released << game;
    run("DELETE FROM holdings WHERE file = ?", {file});
    run("DELETE FROM files WHERE id = ?", {file});
}

void IndexWriter::commit()
{
    writePending();
    removeOrphans();
    run("COMMIT");
    run("BEGIN IMMEDIATE");
}

void IndexWriter::run(const QString& sql, const QVariantList& values, const OnRow& onRow)
{
    auto statement = m_statements.find(sql);
    if (statement == m_statements.end())
        statement = m_statements.emplace(sql, m_index->prepare(sql)).first;
    Database::runPrepared(statement->second, values, onRow);
}

std::optional<qint64> IndexWriter::number(const QString& sql, const QVariantList& values)
{
    std::optional<qint64> found;
    run(sql, values, [&](const QSqlQuery& row) { found = row.value(0).toLongLong(); });
    return found;
}

QHash<QString, IndexWriter::Entry> IndexWriter::entries(const QString& sql,
                                                        const QVariantList& values)
{
    QHash<QString, Entry> found;
    run(sql, values, [&](const QSqlQuery& row) {
        found[row.value(0).toString()] = {row.value(1).toLongLong(), row.value(2).toString()};
    });
    return found;
}

QList<qint64> IndexWriter::gamesOf(qint64 file)
{
    QList<qint64> games;
    run("SELECT game FROM holdings WHERE file = ?", {file},
        [&](const QSqlQuery& row) { games << row.value(0).toLongLong(); });
    return games;
}

void IndexWriter::changeBlock(qint64 id, const std::function<void(indexFormat::Words&)>& change)
{
    indexFormat::Words words;
    run("SELECT words FROM blocks WHERE id = ?", {id}, [&](const QSqlQuery& row) {
        words = indexFormat::unpackBlock(id, row.value(0).toByteArray());
    });
    change(words);
    run("REPLACE INTO blocks VALUES (?, ?)", {id, indexFormat::packBlock(id, std::move(words))});
}

qint64 IndexWriter::insert(std::uint64_t identity, const TreeRecord& whole,
                           const GameSummary& summary)
{
    using namespace indexFormat;
    const qint64 id = m_nextGame++;
    const std::uint64_t rules = rulesHash(whole.namedRules());
    run("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {id, static_cast<qint64>(identity), static_cast<qint64>(rules), summary.xName,
         summary.oName, summary.date, static_cast<int>(summary.result), summary.moves,
         summary.opening, summary.event});
    run("INSERT INTO records VALUES (?, ?)", {id, QByteArray::fromStdString(writeSgfTree(whole))});
    m_players.insert(m_players.end(), {playerHash(summary.xName), playerHash(summary.oName)});
    const auto post = [&](const PositionKey& key, int /*ply*/, std::optional<Cell> move) {
        const Address address = Address::of(rules, key.value());
        Posting posting{address.tag, static_cast<int>(id % gamesInSegment), Posting::noMove,
                        summary.result};
        if (move)
            posting.move =
                *move == passMove ? Posting::pass : whole.rules().indexOf(key.canonicalMove(*move));
        m_postings.at(address.bucket).push_back(posting.word());
    };
    forEachPosition(whole.record.game, post);
    return id;
}

void IndexWriter::writePending()
{
    using namespace indexFormat;
    if (m_players.empty())
        return;
    const qint64 first = m_nextGame - (std::ssize(m_players) / 2);
    const qint64 segment = first / gamesInSegment;
    changeBlock(playersBlock(segment), [&](Words& words) {
        words.resize(2 * (first % gamesInSegment));
        words.insert(words.end(), m_players.begin(), m_players.end());
    });
    m_players.clear();
    for (int bucket = 0; bucket < bucketsInSegment; ++bucket) {
        const Words added = std::exchange(m_postings.at(bucket), {});
        if (!added.empty())
            changeBlock(bucketBlock(segment, bucket), [&](Words& words) {
                words.insert(words.end(), added.begin(), added.end());
            });
    }
}

void IndexWriter::removeOrphans()
{
    using namespace indexFormat;
    QList<qint64> released = std::exchange(m_released, {}).values();
    std::ranges::sort(released);
    std::map<qint64, std::bitset<gamesInSegment>> removed;
    for (const qint64 game : std::as_const(released)) {
        if (number("SELECT 1 FROM holdings WHERE game = ? LIMIT 1", {game}))
            continue;
        run("DELETE FROM games WHERE id = ?", {game});
        run("DELETE FROM records WHERE id = ?", {game});
        removed[game / gamesInSegment].set(game % gamesInSegment);
    }
    for (const auto& entry : removed) {
        const auto isRemoved = [&](std::uint64_t word) {
            return entry.second.test(Posting::of(word).slot);
        };
        for (int bucket = 0; bucket < bucketsInSegment; ++bucket)
            changeBlock(bucketBlock(entry.first, bucket),
                        [&](Words& words) { std::erase_if(words, isRemoved); });
    }
}

} // namespace noughts
