#pragma once

#include "app/session/Round.h"
#include "app/session/Table.h"
#include "ui/Face.h"

namespace noughts {

/// A calm face: a level's character, the first letter of a name, or a figure for someone with none.
Face faceOf(const Participant& player, Mark side, const Terms& terms);

/// How the computer that plays `side` takes what is on the table. It looks at the board only, so
/// it never waits for a search.
Mood moodOf(Mark side, const Table& table);

} // namespace noughts
