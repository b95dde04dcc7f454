#pragma once

#include "app/session/Round.h"
#include "app/session/Table.h"
#include "ui/Scene.h"

namespace noughts {

/// A calm face: a level's character, the first letter of a name, or a figure for someone with none.
Face faceOf(const Participant& player, Mark side, const Terms& terms);

/// How the computers take what is on the table. It looks at the board only, so it never waits for a
/// search, and at each position only once.
class Moods {
public:
    /// Gives each character its mood.
    void show(Scorecard& cards, const Table& table);

private:
    Mood of(Mark side, const Table& table);
    /// Whether it is trapped now, or was when it last moved.
    bool isGasping(Mark side, const Board& board);

    Board m_board;
    std::map<Mark, bool> m_gasping;
};

} // namespace noughts
