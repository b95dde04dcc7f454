#pragma once

#include "app/storage/Database.h"

namespace noughts {

inline constexpr int storeVersion = 9;

/// Runs the statements that take the tables from one version of the store to a later one. Throws
/// StoreError.
///
/// A released step never changes: add another. Salvage tells rows apart by the types of their
/// values, so no two tables may have the same, and a table that is rebuilt must differ from its old
/// self.
void migrateTables(const Database& store, int from, int to = storeVersion);

} // namespace noughts
