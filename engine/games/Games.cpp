#include "engine/games/Games.h"

#include "engine/coach/CoachMethods.h"
#include "engine/games/gravity/Gravity.h"
#include "engine/games/gravity/GravityCoach.h"
#include "engine/games/gravity/GravitySearch.h"
#include "engine/games/misere/Misere.h"
#include "engine/games/rows/RowRules.h"
#include "engine/games/rows/RowSearch.h"
#include "engine/games/rows/coach/RowCoach.h"
#include "engine/games/ultimate/Ultimate.h"
#include "engine/games/ultimate/UltimateCoach.h"
#include "engine/games/ultimate/UltimateSearch.h"
#include "engine/games/vanishing/Vanishing.h"

#include <algorithm>

namespace noughts {
namespace {

/// A game gets the general methods, which ask only its referee, unless it names its own here.
struct GameEntry {
    const Referee* referee;
    const SearchMethods* search = &SearchMethods::general();
    const CoachMethods* coach = &CoachMethods::general();
};

const auto& gameEntries()
{
    static const std::array entries{
        GameEntry{&plainReferee(), &rowSearch(), &rowCoach()},
        GameEntry{&renjuReferee(), &rowSearch(), &rowCoach()},
        GameEntry{&caroReferee(), &rowSearch(), &rowCoach()},
        GameEntry{&misereReferee()},
        GameEntry{&vanishingReferee()},
        GameEntry{&gravityReferee(), &gravitySearch(), &gravityCoach()},
        GameEntry{&ultimateReferee(), &ultimateSearch(), &ultimateCoach()},
        GameEntry{&majorityReferee(), &ultimateSearch(), &ultimateCoach()},
    };
    return entries;
}

GameEntry entryOf(const Rules& rules)
{
    const auto* found = std::ranges::find(gameEntries(), &rules.referee(), &GameEntry::referee);
    return found == gameEntries().end() ? GameEntry{&rules.referee()} : *found;
}

} // namespace

std::span<const Referee* const> allGames()
{
    static const std::vector<const Referee*> referees = [] {
        std::vector<const Referee*> all(gameEntries().size());
        std::ranges::transform(gameEntries(), all.begin(), &GameEntry::referee);
        return all;
    }();
    return referees;
}

const SearchMethods& SearchMethods::of(const Rules& rules)
{
    return *entryOf(rules).search;
}

const CoachMethods& CoachMethods::of(const Rules& rules)
{
    return *entryOf(rules).coach;
}

} // namespace noughts
