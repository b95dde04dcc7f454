#pragma once

#include "app/gomocup/EngineGame.h"

namespace noughts {

/// The lines that belong to a command, after its own.
enum class Sequel {
    None,
    /// "x,y,owner", until DONE.
    Stones,
    /// "x,y", until DONE.
    Cells,
    /// Anything, until DONE.
    IgnoredList,
    /// A file's name.
    IgnoredLine,
};

/// For any command of Yixin-Board's, even one that we do not carry out.
Sequel sequelOfYixin(std::string_view command);

/// Carries out one of the commands that Yixin-Board adds, once its sequel has been `listed`.
/// Returns the answer, which may be empty, or none for an unknown command. Throws BadCommand.
std::optional<std::string> obeyYixin(std::string_view command, Scanner rest,
                                     const std::vector<Stone>& listed, EngineGame& game);

} // namespace noughts
