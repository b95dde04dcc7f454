#include "app/activities/Activity.h"

#include "app/activities/TableScene.h"

namespace noughts {

std::optional<Refusal> Activity::check(Cell cell)
{
    Scene shown = scene();
    // A record may hold a foul, and its own moves can always be followed.
    if (shown.ghost == Mark::None || shown.guide.allowsAnyCell ||
        std::ranges::count(shown.guide.nextMoves, cell) > 0)
        return std::nullopt;
    if (shown.guide.replacesLastMove)
        shown.game.undo();
    return checkClick(Contest(shown.game), cell);
}

} // namespace noughts
