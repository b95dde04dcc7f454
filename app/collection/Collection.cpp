#include "app/collection/Collection.h"

#include "app/files/GameFiles.h"
#include "app/storage/Store.h"
#include "engine/records/GameText.h"

#include <QLockFile>

namespace noughts {
namespace {

bool isSourceThere(const QString& path)
{
    const QFileInfo file(path);
    return file.isFile() || file.isDir();
}

/// Also for one that has vanished.
QString sourcePathOf(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : QDir::cleanPath(file.absoluteFilePath());
}

std::optional<Rules> assumedRules(const QString& text)
{
    try {
        return text.isEmpty() ? std::nullopt
                              : std::optional(readGameText(text.toStdString()).game.rules());
    } catch (const RecordError&) {
        return std::nullopt;
    }
}

QStringList sourcesWhere(const Database& index, const QString& condition)
{
    QStringList paths;
    index.run("SELECT path FROM sources WHERE " + condition, {},
              [&](const QSqlQuery& row) { paths << row.value(0).toString(); });
    return paths;
}

QStringList warningsOfSources(const Database& index, const QStringList& paths)
{
    const QStringList whole = sourcesWhere(index, "is_whole");
    QStringList warnings;
    for (const QString& path : paths) {
        const QString name = QDir::toNativeSeparators(path);
        if (!isSourceThere(path))
            warnings << Collection::tr("%1 cannot be found. It stays in the collection, with the "
                                       "games that the index has of it.")
                            .arg(name);
        else if (!whole.contains(path))
            warnings << Collection::tr("%1 has been read only in part.").arg(name);
    }
    return warnings;
}

} // namespace

template <typename Query>
auto Collection::ask(Query query) const
{
    try {
        return query(*indexFormat::openToRead(m_indexPath));
    } catch (const StoreError& error) {
        if (error.kind() == StoreError::Kind::Damaged)
            throw Damaged(trouble(error));
        throw UserError(trouble(error));
    }
}

CollectingReport Collection::add(const QStringList& paths, const std::optional<Rules>& rules,
                                 const OnCollecting& onProgress) const
{
    Change change{.rules = rules};
    for (const QString& path : paths) {
        if (!isSourceThere(path))
            throw UserError(GameFiles::cannotOpen(path, tr("It is no file or folder.")));
        change.added << sourcePathOf(path);
    }
    return apply(change, onProgress);
}

CollectingReport Collection::remove(const QStringList& paths, const OnCollecting& onProgress) const
{
    const sourceList::Sources sources = listed();
    Change change;
    for (const QString& path : paths) {
        change.removed << (sources.contains(path) ? path : sourcePathOf(path));
        if (!sources.contains(change.removed.last()))
            throw UserError(tr("%1 is not a source of the collection.").arg(path));
    }
    return apply(change, onProgress);
}

CollectingReport Collection::catchUp(const OnCollecting& onProgress) const
{
    return apply({.waits = false}, onProgress);
}

CollectingReport Collection::update(const OnCollecting& onProgress) const
{
    return apply({.readsAll = true}, onProgress);
}

CollectingReport Collection::rebuild(const OnCollecting& onProgress) const
{
    return apply({.startsAfresh = true}, onProgress);
}

CollectingReport Collection::repair(const OnCollecting& onProgress) const
{
    CollectingReport report = rebuild(onProgress);
    report.warnings.prepend(damage());
    return report;
}

explorer::Exploration Collection::explore(const Board& board, const explorer::Filter& filter,
                                          int mostListed) const
{
    return ask(
        [&](const Database& index) { return explorer::explore(index, board, filter, mostListed); });
}

QList<explorer::PlayerGames> Collection::players(const Rules& rules) const
{
    return ask([&](const Database& index) { return explorer::players(index, rules); });
}

std::optional<TreeRecord> Collection::record(qint64 game) const
{
    return ask([&](const Database& index) { return explorer::record(index, game); });
}

QList<Collection::Source> Collection::sources() const
{
    sourceList::Sources paths = listed();
    paths.insert("", {});
    return ask([&](const Database& index) {
        const QStringList whole = sourcesWhere(index, "is_whole");
        QList<Source> all;
        for (const auto& [path, rules] : paths.asKeyValueRange()) {
            const QVariant games = index.value(
                "SELECT count(DISTINCT game) FROM sources JOIN files ON source = sources.id "
                "JOIN holdings ON file = files.id WHERE path = ?",
                {path});
            Source source{path, assumedRules(rules), games.toInt()};
            if (!path.isEmpty() && !isSourceThere(path))
                source.state = Source::State::Missing;
            else if (!whole.contains(path))
                source.state = Source::State::PartlyRead;
            all << source;
        }
        return all;
    });
}

CollectingReport Collection::apply(Change change, const OnCollecting& onProgress) const
{
    constexpr int pollMilliseconds = 100;
    QDir().mkpath(m_folder);
    QLockFile lock(m_folder + "/collection.lock");
    lock.setStaleLockTime(0); // It holds for as long as its process lives.
    while (!lock.tryLock(change.waits ? pollMilliseconds : 0)) {
        if (lock.error() != QLockFile::LockFailedError)
            throw UserError(trouble({StoreError::Kind::ReadOnly, tr("Its folder is read-only.")}));
        if (!change.waits || (onProgress && !onProgress({})))
            return {.isCancelled = change.waits};
    }
    for (CollectingReport report;;) {
        try {
            applyLocked(change, report, onProgress);
            return report;
        } catch (const StoreError& error) {
            if (error.kind() != StoreError::Kind::Damaged || change.startsAfresh)
                throw UserError(trouble(error));
            change.startsAfresh = true;
            report = {.warnings = {damage()}};
        }
    }
}

void Collection::applyLocked(const Change& change, CollectingReport& report,
                             const OnCollecting& onProgress) const
{
    const sourceList::Sources before = listed();
    sourceList::Sources sources = before;
    for (const QString& path : change.added)
        sources[path] =
            change.rules ? QString::fromStdString(rulesText(*change.rules)) : before.value(path);
    for (const QString& path : change.removed)
        sources.remove(path);
    if (hasSources() && !sourceList::read(m_listPath)) {
        QFile::remove(m_listPath + ".damaged");
        QFile::rename(m_listPath, m_listPath + ".damaged");
        report.warnings << tr("The list of the collection's sources was damaged. It has been made "
                              "again from the index.");
    }
    // The list comes first, so that the next change finishes one that is cut short.
    if (sources != sourceList::read(m_listPath).value_or(sourceList::Sources()))
        sourceList::write(m_listPath, sources);

    if (change.startsAfresh)
        indexFormat::discard(m_indexPath);
    IndexWriter writer(m_indexPath);
    Collector collector(writer, report, onProgress);
    collector.readRounds(Store::usualPath());
    const QHash<QString, IndexWriter::Entry> indexed = writer.sources();
    for (const auto& [path, rules] : sources.asKeyValueRange()) {
        const bool isDue =
            change.readsAll || change.added.contains(path) || !indexed.contains(path);
        if (isDue && isSourceThere(path))
            collector.readSource(path, assumedRules(rules));
        if (report.isCancelled && !indexed.contains(path)) // So that catchUp() leaves it alone.
            writer.beginSource(path);
    }
    if (sources.removeIf([&](const auto& each) {
            return report.failures.contains(each.key()) && !before.contains(each.key());
        }) > 0)
        sourceList::write(m_listPath, sources);
    const QHash<QString, IndexWriter::Entry> read = writer.sources();
    for (const auto& [path, source] : read.asKeyValueRange()) {
        if (!path.isEmpty() && !sources.contains(path))
            writer.removeSource(source.id);
    }
    writer.commit();
    report.warnings << warningsOfSources(writer.index(), sources.keys());
}

sourceList::Sources Collection::listed() const
{
    if (const auto sources = sourceList::read(m_listPath))
        return *sources;
    sourceList::Sources sources;
    try {
        for (const QString& path :
             sourcesWhere(*indexFormat::openToRead(m_indexPath), "path <> ''"))
            sources.insert(path, {});
    } catch (const StoreError& error) {
        if (error.kind() != StoreError::Kind::Damaged)
            throw UserError(trouble(error));
    }
    return sources;
}

QString Collection::damage()
{
    return tr("The collection's index was damaged, so it is made again from the sources.");
}

QString Collection::trouble(const StoreError& error) const
{
    return tr("Cannot use the collection's index %1: %2")
        .arg(QDir::toNativeSeparators(m_indexPath), QString::fromUtf8(error.what()));
}

} // namespace noughts
