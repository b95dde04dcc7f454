#pragma once

#include "app/session/Player.h"

namespace noughts {

/// A side that is played from outside the session: over the network, or by the coach in a puzzle.
class RemotePlayer final : public Player {
    Q_OBJECT

public:
    void requestMove(const Board& /*board*/) override {}
    void cancel() override {}

    void deliver(Cell cell) { emit moved(cell); }
};

} // namespace noughts
