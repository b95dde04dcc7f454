#pragma once

#include <QString>

namespace noughts {

/// Where a game was read from, so that it can be put back.
struct FileOrigin {
    /// Canonical.
    QString path{};
    /// From 0. Another program may since have moved the game.
    int index = 0;
    /// Of the game as it was read, in hexadecimal. It differs once the game is changed in the file,
    /// or is read in a charset that gives other text.
    QString hash{};

    bool operator==(const FileOrigin&) const = default;
};

} // namespace noughts
