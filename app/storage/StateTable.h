#pragma once

#include "app/storage/Database.h"

/// Small facts that belong with the games, such as which round to resume. Every failure throws
/// StoreError.
namespace noughts::stateTable {

/// Empty where there is none.
inline QString find(const Database& store, const QString& key)
{
    return store.value("SELECT value FROM state WHERE key = ?", {key}).toString();
}

inline void save(const Database& store, const QString& key, const QString& value)
{
    store.run("REPLACE INTO state VALUES (?, ?)", {key, value});
}

} // namespace noughts::stateTable
