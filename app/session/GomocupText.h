#pragma once

#include "app/session/Player.h"
#include "engine/search/Limits.h"

#include <QStringList>

/// The lines that a manager sends to a Gomocup program, and what its answers mean.
namespace noughts::gomocupText {

/// The INFO lines that hold for a whole game, and then START or RECTSTART.
QStringList introduction(const Terms& terms, const Limits& limits,
                         std::chrono::milliseconds timeForTurn);

/// "x,y", counted from the top left. A pass is "-1,-1".
QString cell(Cell cell, const Rules& rules);

/// Whether only a pass can tell every program which side is to move.
bool needsPass(const Board& board);

/// Where programs differ in what they take.
struct Dialect {
    bool hasPasses = true;
    /// The protocol has none there, but Rapfi needs them.
    bool hasOwnersInSwap2 = false;
};

/// The lines that give a position to a program whose board is empty, and ask for its move. Some
/// programs take the sides from the owners, some from the counts and some from the order, so all
/// three agree. That takes passes where needsPass() says so, if the dialect has them.
QStringList question(const Contest& contest, const Dialect& dialect);

/// Empty where the answer does not fit the question.
QList<Action> actionsIn(const QString& answer, const Contest& contest);

} // namespace noughts::gomocupText
