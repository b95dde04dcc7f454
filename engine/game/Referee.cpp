#include "engine/game/Referee.h"

#include "engine/game/Rules.h"

#include <cmath>

namespace noughts {

double Referee::positionCount(const Rules& rules) const
{
    return std::pow(3, rules.cellCount());
}

} // namespace noughts
