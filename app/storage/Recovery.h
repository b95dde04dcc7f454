#pragma once

#include "app/storage/Salvage.h"

#include <memory>

// What is done when the store's files are not as they were left.

namespace noughts {

/// Which files stand under the store's name. A connection goes on writing to files that have been
/// deleted or moved, so the writer compares this before each commit.
class StoreIdentity {
public:
    StoreIdentity() = default;
    explicit StoreIdentity(const QString& path);

    bool hasSameDatabase(const StoreIdentity& other) const
    {
        return m_database == other.m_database;
    }
    bool hasSameLog(const StoreIdentity& other) const { return m_log == other.m_log; }
    bool operator==(const StoreIdentity&) const = default;

private:
    /// Device and inode.
    using FileId = std::optional<std::pair<quint64, quint64>>;

    static FileId idOf(const QString& path);

    FileId m_database;
    FileId m_log;
};

/// openStore(), but a new store does not take over the log of one that was deleted.
std::unique_ptr<Database> openStoreAfresh(const QString& path,
                                          std::chrono::milliseconds lockTimeout);

/// Closes a connection whose files have changed, and removes its log if another database has taken
/// the name.
void abandonStore(std::unique_ptr<Database> store, const QString& path,
                  const StoreIdentity& opened);

/// Renames a damaged store, and puts in its place a new one with all that can still be read. None
/// where the store is sound, or another process has replaced it. Throws StoreError, and then leaves
/// the store where it is.
std::optional<Salvaged> replaceIfDamaged(const QString& path);

} // namespace noughts
