#pragma once

#include "app/network/RequestOutcome.h"

#include <QJsonObject>

namespace noughts::protocol {

/// Who looks at a match, and what its state does not say.
struct Viewpoint {
    /// Otherwise it is a watcher's.
    bool isGuest = false;
    /// None until a guest has joined.
    std::optional<QString> guestName{};
    Mark clockRunsFor = Mark::None;
    bool isGuestAway = false;
    std::optional<RequestOutcome> outcome{};
};

/// All that follows from a state by the rules: the board, the result, the turn, what the viewer may
/// do, and the words for it. docs/protocol.md lists the fields.
QJsonObject viewOf(const MatchState& state, const Viewpoint& viewpoint);

} // namespace noughts::protocol
