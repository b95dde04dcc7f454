#pragma once

#include "engine/game/Terms.h"

namespace noughts {

/// How sides and levels are shown and named: X and O or stones, plain levels or characters.
class Naming {
public:
    /// Like the language, these hold for the whole program. The terminal leaves both off.
    struct Preferences {
        bool stones = false;
        bool faces = false;
    };

    static Preferences preferences();
    static void prefer(const Preferences& preferences);

    static bool suitsStones(const Rules& rules);
    /// Whether the sides are Black and White.
    static bool hasStones(const Rules& rules);

    /// Whether players of this game name their moves, such as h8. Elsewhere the window points.
    static bool namesCells(const Rules& rules) { return suitsStones(rules); }

    /// Renju, caro, an exact row or an opening rule.
    static bool isClubPlay(const Terms& terms);
    /// Whether the levels are characters.
    static bool hasFaces(const Terms& terms);
};

} // namespace noughts
