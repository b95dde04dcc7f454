#include "app/storage/Recovery.h"

#include "app/storage/Schema.h"

#include <QDate>
#include <QDir>
#include <QLockFile>
#include <QScopeGuard>

#include <sys/stat.h>

namespace noughts {
namespace {

constexpr std::array companionSuffixes{"-wal", "-shm", "-journal"};

/// Held while the files are made, removed or renamed, so that two processes do not both do it.
class RepairLock {
public:
    RepairLock(const QString& path, std::chrono::milliseconds timeout) : m_file(path + ".lock")
    {
        QDir().mkpath(QFileInfo(path).path());
        if (!m_file.tryLock(timeout) && m_file.error() == QLockFile::LockFailedError)
            throw StoreError(StoreError::Kind::Busy, m_file.fileName());
    }

private:
    QLockFile m_file;
};

void removeCompanions(const QString& path)
{
    for (const char* suffix : companionSuffixes)
        QFile::remove(path + suffix);
}

bool isDamaged(const QString& path)
{
    try {
        checkStore(*openStore(path));
        return false;
    } catch (const StoreError& error) {
        return error.kind() == StoreError::Kind::Damaged;
    }
}

/// No file is ever replaced.
QString setAside(const QString& path)
{
    const QString stem = path + ".damaged-" + QDate::currentDate().toString(Qt::ISODate);
    QString aside = stem;
    for (int number = 2; QFile::exists(aside); ++number)
        aside = stem + u'-' + QString::number(number);
    if (!QDir().rename(path, aside))
        throw StoreError(StoreError::Kind::Unavailable, QDir::toNativeSeparators(aside));
    for (const char* suffix : companionSuffixes)
        QDir().rename(path + suffix, aside + suffix);
    return aside;
}

} // namespace

StoreIdentity::StoreIdentity(const QString& path)
    : m_database(idOf(path)), m_log(idOf(path + "-wal"))
{
}

StoreIdentity::FileId StoreIdentity::idOf(const QString& path)
{
    struct stat status{};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
    return std::pair{status.st_dev, status.st_ino};
}

std::unique_ptr<Database> openStoreAfresh(const QString& path,
                                          std::chrono::milliseconds lockTimeout)
{
    if (QFile::exists(path))
        return openStore(path, lockTimeout);
    const RepairLock lock(path, lockTimeout);
    if (!QFile::exists(path))
        removeCompanions(path);
    return openStore(path, lockTimeout);
}

void abandonStore(std::unique_ptr<Database> store, const QString& path, const StoreIdentity& opened)
{
    // A file that was only moved gets the rounds that are still in its log.
    store->runIfPossible("PRAGMA wal_checkpoint(TRUNCATE)");
    store.reset();
    const RepairLock lock(path, Database::usualTimeout);
    if (const StoreIdentity now(path); !now.hasSameDatabase(opened) && now.hasSameLog(opened))
        removeCompanions(path);
}

std::optional<Salvaged> replaceIfDamaged(const QString& path)
{
    const RepairLock lock(path, Database::usualTimeout);
    if (!isDamaged(path))
        return std::nullopt;
    // The new store is whole before it takes the name, so a kill or a full disk loses nothing.
    const QString draft = path + ".new";
    const auto removeDraft = [&] {
        QFile::remove(draft);
        removeCompanions(draft);
    };
    removeDraft();
    const auto tidying = qScopeGuard(removeDraft);
    // The draft has no write-ahead log yet, so a commit that succeeds is in the file itself.
    Salvaged salvaged = salvage(path, Database(draft));
    salvaged.oldFile = setAside(path);
    if (!QDir().rename(draft, path))
        throw StoreError(StoreError::Kind::Unavailable, QDir::toNativeSeparators(path));
    return salvaged;
}

} // namespace noughts
