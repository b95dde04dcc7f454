#pragma once

#include "app/play/People.h"
#include "ui/sheets/GameShelf.h"
#include "ui/sheets/PersonChooser.h"

// What the Puzzles and Progress sheets have in common.

namespace noughts {

/// A game's short name and its picture.
GameShelf::Entry shelfEntryOf(const Rules& rules);
/// Fills the chooser with everyone, and calls `take` with whoever is chosen.
void offerPeople(PersonChooser& chooser, const People& people, const Participant& first,
                 const std::function<void(const Participant&)>& take);

} // namespace noughts
