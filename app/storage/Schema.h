#pragma once

#include "app/storage/Database.h"

#include <memory>

namespace noughts {

/// Opens the store, creating it or bringing an older one up to date. A newer one is left untouched.
/// Throws StoreError.
std::unique_ptr<Database> openStore(const QString& path);

/// Reads every page, and throws StoreError if any is damaged.
void checkStore(const Database& store);

} // namespace noughts
