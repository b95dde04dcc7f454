#pragma once

namespace noughts {

/// Makes the standard streams carry UTF-8 and bare line feeds on Windows, as they do elsewhere. A
/// program with a window also gets the console that it was started from. Call it first in main().
void prepareStandardStreams();

/// False if nobody can read std::cerr, as when Windows starts the game from its desktop.
bool hasStandardError();

/// Whether std::cout goes to a terminal that understands the ANSI codes for colours.
bool outputShowsColours();

} // namespace noughts
