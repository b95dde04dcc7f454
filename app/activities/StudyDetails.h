#pragma once

#include "app/activities/Study.h"
#include "ui/Scene.h"

namespace noughts {

/// The game, with the players and result of the branch on show where a tree merges several games.
Record branchOnShow(const Study& study);
/// What the record says beside its moves, if anything.
std::optional<Task> aboutRecord(const Study& study);

} // namespace noughts
