#pragma once

namespace noughts {

/// The whole of `noughts --draw REQUEST RESULT`, which needs no display. Throws UserError.
void drawForTerminal(int& argc, char** argv);

} // namespace noughts
