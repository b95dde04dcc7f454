#pragma once

#include "app/storage/Database.h"

#include <memory>

// Each of these throws StoreError, and leaves a store from a newer version untouched.

namespace noughts {

/// Opens the store, creating it or bringing an older one up to date.
std::unique_ptr<Database> openStore(const QString& path,
                                    std::chrono::milliseconds lockTimeout = Database::usualTimeout);

/// Opens the store as it is, even in a read-only folder. One that is missing reads as empty, and an
/// older one is migrated as a copy in memory.
std::unique_ptr<Database> openStoreToRead(const QString& path,
                                          std::chrono::milliseconds lockTimeout);

/// Reads every page, to find damage.
void checkStore(const Database& store);

} // namespace noughts
