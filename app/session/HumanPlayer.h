#pragma once

#include "app/session/Player.h"

namespace noughts {

/// A person, whose clicks and keys arrive through choose().
class HumanPlayer final : public Player {
    Q_OBJECT

public:
    void requestMove(const Board& /*board*/) override { m_isAsked = true; }
    void cancel() override { m_isAsked = false; }

    void choose(Cell cell)
    {
        if (m_isAsked)
            emit moved(cell);
    }

private:
    bool m_isAsked = false;
};

} // namespace noughts
