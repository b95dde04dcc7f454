#pragma once

#include "engine/game/Board.h"

#include <QObject>

namespace noughts {

/// Whatever chooses moves for one side. The Session judges them.
class Player : public QObject {
    Q_OBJECT

public:
    /// Asks for a move. `moved` follows later, never from inside this call.
    virtual void requestMove(const Board& board) = 0;
    /// Withdraws the request, without waiting. No `moved` follows.
    virtual void cancel() = 0;
    /// Asks for the move as soon as there is one.
    virtual void hurry() {}

signals:
    void moved(noughts::Cell cell);
};

} // namespace noughts
