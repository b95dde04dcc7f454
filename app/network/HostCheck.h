#pragma once

#include "app/session/MatchState.h"

#include <QList>

namespace noughts::protocol {

/// Whether an honest host could have got from `known` to `claimed`, by its own actions and the
/// requests that it acknowledges. A consent is thereby used once, and only for what it was given.
/// A rematch may begin from any part of `known.beginning`. The times on the clock are not checked.
bool couldFollow(MatchState known, const QList<GuestRequest>& sent, const MatchState& claimed);

} // namespace noughts::protocol
