#pragma once

#include "tests/support/WindowDriver.h"

namespace noughts::test {

/// Opens the endless puzzles for the rules on the board.
inline void openEndlessPuzzles(WindowDriver& app)
{
    app.choose("Puzzles");
    app.pushTask("Endless Puzzles");
}

} // namespace noughts::test
