#pragma once

#include "app/session/MatchState.h"

namespace noughts::protocol {

/// What became of a request, where the board does not show it.
struct News {
    enum class Kind { TakenBack, Declined, Lapsed };

    Kind kind = Kind::Lapsed;
    Question question{};
};

/// The news once the match has gone from one state to the next. What is `standing` lasts until the
/// asker's next step, another question or the end of the round.
std::optional<News> newsAfter(const std::optional<News>& standing, const MatchState& before,
                              const MatchState& after);

} // namespace noughts::protocol
