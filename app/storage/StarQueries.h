#pragma once

#include "app/session/Round.h"
#include "app/storage/Database.h"
#include "ui/words/StarWords.h"

#include <map>

namespace noughts {

/// The stars that a person has won from each step of one ladder.
using StarCounts = std::map<Level, int>;

/// A counted win earns a star, and against Best so does a draw. A reset of the score takes none
/// away.
namespace stars {

bool isEarnedBy(const Round& round, Mark side);
/// At most three from each level, and none from the round `except`. Throws StoreError.
StarCounts of(const Database& store, const QString& person, const Rules& rules,
              const QUuid& except = {});

} // namespace stars
} // namespace noughts
