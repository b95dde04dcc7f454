#include "ui/words/Naming.h"

#include "engine/games/rows/RowRules.h"

#include <algorithm>
#include <atomic>

namespace noughts {
namespace {

/// Atomic, since History is searched by name on the store's thread.
std::atomic<Naming::Preferences> preferredNaming;

} // namespace

Naming::Preferences Naming::preferences()
{
    return preferredNaming;
}

void Naming::prefer(const Preferences& preferences)
{
    preferredNaming = preferences;
}

bool Naming::suitsStones(const Rules& rules)
{
    return rules.traits().layout == Layout::Grid && std::min(rules.width(), rules.height()) >= 7;
}

bool Naming::hasStones(const Rules& rules)
{
    return preferences().stones && suitsStones(rules);
}

bool Naming::isClubPlay(const Terms& terms)
{
    return terms.opening != OpeningRule::None || terms.rules.isExact() ||
           (isRowGame(terms.rules) && !terms.rules.isOf(plainReferee()));
}

bool Naming::hasFaces(const Terms& terms)
{
    return preferences().faces && !isClubPlay(terms);
}

} // namespace noughts
