#include "app/collection/Collector.h"

#include "app/collection/CollectedGames.h"
#include "app/files/GameFiles.h"
#include "app/files/GameSource.h"
#include "app/storage/RoundTable.h"
#include "app/storage/Schema.h"
#include "app/storage/StoreWords.h"
#include "app/wording/UserError.h"
#include "engine/records/GameText.h"

#include <QDirIterator>

namespace noughts {
namespace {

/// Empty for a file so fresh that it could change again with no change to its time.
QString stampOfFiles(const QList<QFileInfo>& files, QString stamp)
{
    constexpr int coarsestClock = 2000;
    for (const QFileInfo& file : files) {
        if (file.size() == 0)
            continue;
        const qint64 changed = file.lastModified().toMSecsSinceEpoch();
        if (std::abs(QDateTime::currentMSecsSinceEpoch() - changed) < coarsestClock)
            return {};
        stamp += QString(" %1 %2").arg(file.size()).arg(changed);
    }
    return stamp;
}

bool isStampOf(const IndexWriter::Entry& entry, const QString& stamp)
{
    return !stamp.isEmpty() && entry.stamp == stamp;
}

/// By id.
QHash<QString, QString> stampsOfRounds(const Database& store)
{
    QHash<QString, QString> stamps;
    store.run(QString("SELECT id, printf('%s %s %s %s %s %s %s %s', game, result, x, o, x_name, "
                      "o_name, x_alias, o_alias) FROM rounds WHERE result <> 'open' AND ") +
                  roundTable::isListed,
              {}, [&](const QSqlQuery& row) {
                  stamps[row.value(0).toString()] =
                      QString::number(indexFormat::hashOf(row.value(1).toString()), 16);
              });
    return stamps;
}

/// Trouble with the store, which must not be taken for damage to the index, throws UserError.
template <typename Read>
auto fromStore(Read read)
{
    try {
        return read();
    } catch (const StoreError& error) {
        throw UserError(StoreWords::whyNotRead(error));
    }
}

void addRound(IndexWriter& writer, const Round& round)
{
    const TreeRecord whole = TreeRecord::of(GameFiles::recordOf(round));
    const GameSummary summary = GameSummary::of(whole);
    // A round and its exported copy are one game, but two rounds that went alike are two.
    std::uint64_t identity = identityOf(whole.record.game, summary);
    if (writer.isInOtherFile(identity))
        identity = indexFormat::hashOf(round.id.toString() + QString::number(identity));
    if (!whole.record.game.isEmpty())
        writer.add(identity, whole, summary);
}

} // namespace

Collector::Collector(IndexWriter& writer, CollectingReport& report, OnCollecting onProgress)
    : m_writer(writer), m_report(report), m_onProgress(std::move(onProgress))
{
}

void Collector::readRounds(const QString& storePath)
try {
    const QString storeStamp =
        stampOfFiles({QFileInfo(storePath), QFileInfo(storePath + "-wal")}, "rounds");
    if (isStampOf(m_writer.sources().value({}), storeStamp))
        return;
    const auto store =
        fromStore([&] { return openStoreToRead(storePath, Database::usualTimeout); });
    const QHash<QString, QString> stamps = fromStore([&] { return stampsOfRounds(*store); });
    const qint64 source = m_writer.beginSource({});
    const QHash<QString, IndexWriter::Entry> known = m_writer.filesOf(source);
    for (const auto& [id, file] : known.asKeyValueRange()) {
        if (!stamps.contains(id))
            m_writer.removeFile(file.id);
    }
    double done = 0;
    for (const auto& [id, stamp] : stamps.asKeyValueRange()) {
        ++done;
        if (isStampOf(known.value(id), stamp))
            continue;
        if (!goesOn({}, done / static_cast<double>(stamps.size())))
            return;
        const auto round =
            fromStore([&store, uuid = QUuid(id)] { return roundTable::find(*store, uuid); });
        m_writer.beginFile(source, id);
        if (round)
            addRound(m_writer, *round);
        m_writer.endFile(stamp);
    }
    m_writer.endSource(source, storeStamp);
} catch (const UserError& error) {
    m_report.warnings << error.message();
}

void Collector::readSource(const QString& path, const std::optional<Rules>& rules)
{
    const QList<QFileInfo> files = filesIn(path);
    if (!goesOn(path, 0))
        return;
    Pass pass{path, m_writer.beginSource(path), rules};
    for (const QFileInfo& file : files)
        pass.bytes += file.size();
    QHash<QString, IndexWriter::Entry> gone = m_writer.filesOf(pass.source);
    if (gone.isEmpty()) // After a kill it is then known as half read.
        m_writer.commit();
    const QString assumed = rules ? QString::fromStdString(rulesText(*rules)) : "usual";
    for (const QFileInfo& file : files) {
        try {
            const QString stamp = stampOfFiles({file}, assumed);
            if (!isStampOf(gone.take(file.filePath()), stamp))
                readFile(pass, file, stamp);
        } catch (const UserError& error) {
            if (file.filePath() == path)
                m_report.failures[path] = error.message();
            else
                m_report.omissions << error.message();
        }
        pass.bytesDone += file.size();
        if (m_report.isCancelled)
            return;
    }
    // An empty folder may be a disk that is not mounted, so it keeps its games.
    if (files.isEmpty()) {
        m_report.warnings
            << tr("There are no game files in %1.").arg(QDir::toNativeSeparators(path));
        gone.clear();
    }
    for (const IndexWriter::Entry& file : std::as_const(gone))
        m_writer.removeFile(file.id);
    m_writer.endSource(pass.source);
}

void Collector::readFile(const Pass& pass, const QFileInfo& file, const QString& stamp)
{
    const auto goesOnAt = [&](double shareOfFile) {
        const double bytes =
            static_cast<double>(pass.bytesDone) + (shareOfFile * static_cast<double>(file.size()));
        return goesOn(pass.path, bytes / static_cast<double>(std::max<qint64>(1, pass.bytes)));
    };
    if (!goesOnAt(0))
        return;
    const GameSource source = GameSource::ofFile(file.filePath());
    QString firstRefusal;
    int refused = 0;
    int partlyRead = 0;
    for (int index = 0; index < source.count(); ++index) {
        if (!goesOnAt(static_cast<double>(index) / source.count()))
            return;
        try {
            TreeRecord whole = source.read(index, pass.rules);
            if (index == refused) // The first that could be read.
                m_writer.beginFile(pass.source, file.filePath());
            partlyRead += static_cast<int>(whole.isPartlyRead() || whole.record.illegalMove);
            for (const TreeRecord& game : playedGamesIn(std::move(whole))) {
                const GameSummary summary = GameSummary::of(game);
                m_report.added += static_cast<int>(
                    m_writer.add(identityOf(game.record.game, summary), game, summary));
            }
        } catch (const UserError& error) {
            if (refused++ == 0)
                firstRefusal = error.message();
        }
    }
    if (refused == source.count())
        throw UserError(firstRefusal);
    m_writer.endFile(stamp);
    const QString name = QDir::toNativeSeparators(file.filePath());
    if (refused > 0)
        m_report.omissions << tr("Games in %1 that could not be read: %L2.").arg(name).arg(refused);
    if (partlyRead > 0)
        m_report.omissions
            << tr("Games in %1 that count only up to an illegal move or damage: %L2.")
                   .arg(name)
                   .arg(partlyRead);
}

QList<QFileInfo> Collector::filesIn(const QString& path)
{
    if (const QFileInfo file(path); file.isFile())
        return {file};
    QList<QFileInfo> files;
    for (QDirIterator folder(path, QDir::Files, QDirIterator::Subdirectories);
         folder.hasNext() && goesOn(path, 0);) {
        const QFileInfo file = folder.nextFileInfo();
        if (GameFiles::isNamedAsRecord(file.fileName()) || file.suffix().toLower() == "txt")
            files << file;
    }
    std::ranges::sort(files, {}, &QFileInfo::filePath);
    return files;
}

bool Collector::goesOn(const QString& path, double share)
{
    if (m_onProgress && !m_report.isCancelled)
        m_report.isCancelled = !m_onProgress({path, share, m_report.added});
    return !m_report.isCancelled;
}

} // namespace noughts
