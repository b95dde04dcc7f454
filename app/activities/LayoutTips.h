#pragma once

#include "engine/game/Board.h"

#include <QCoreApplication>

namespace noughts {

/// The lines under the headline that teach a game of columns or of small boards as it is played.
class LayoutTips {
    Q_DECLARE_TR_FUNCTIONS(noughts::LayoutTips)

public:
    /// What to do in an open game, and why. Empty where that needs no saying.
    static QString forPlay(const Board& board);
    /// GameWords::remark for beside the board, so on a small one it names no cell.
    static QString remark(const Board& board);
    /// For a click in a small board that is not the one due.
    static QString wrongBoard(const Board& board);
    /// "X has won the top board.", if the last move did so.
    static QString conquest(const Board& board);

private:
    static QString forRegions(const Board& board);
};

} // namespace noughts
