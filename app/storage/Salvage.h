#pragma once

#include "app/storage/Database.h"

namespace noughts {

/// What has come back from a damaged store.
struct Salvaged {
    struct Count {
        int kept = 0;
        /// Those that the old file still knew of, but could not give.
        int lost = 0;
    };

    Count rounds;
    Count studies;
    int people = 0;
    /// The name that the old file has now.
    QString oldFile;
};

/// Copies every row that can be read, from a store of any version into a database that has no
/// tables yet. Throws StoreError.
Salvaged salvage(const QString& damagedPath, const Database& store);

} // namespace noughts
