#pragma once

#include "app/session/MatchState.h"

namespace noughts::protocol {

/// What became of a request, where the board does not show it.
struct RequestOutcome {
    enum class Kind { TakenBack, Declined, Lapsed };

    Kind kind = Kind::Lapsed;
    Question question{};
};

/// The outcome to show after a change of state. The `previous` one lasts until the
/// asker's next step, another question or the end of the round.
std::optional<RequestOutcome> outcomeAfter(const std::optional<RequestOutcome>& previous,
                                           const MatchState& before, const MatchState& after);

} // namespace noughts::protocol
