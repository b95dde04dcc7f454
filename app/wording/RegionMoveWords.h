#pragma once

#include "engine/coach/Formation.h"

#include <QCoreApplication>

namespace noughts {

/// What the coach says of a move in a game of small boards. Its facts must have `regions`.
class RegionMoveWords {
    Q_DECLARE_TR_FUNCTIONS(noughts::RegionMoveWords)

public:
    /// What it does in its own board, and where it sends the other side.
    static QString effect(const MoveFacts& facts);
    /// What it gives away at once, or else where it sends the other side.
    static QString outlook(const MoveFacts& facts);
    /// Of a move that wins a board, has a cost, and is not the one advised.
    static QString temptation(const MoveFacts& facts);

    /// The same three in one sentence each, which names no cell.
    static QString briefEffect(const MoveFacts& facts);
    static QString briefOutlook(const MoveFacts& facts);
    static QString briefTemptation(const MoveFacts& facts);

private:
    static QString deed(const MoveFacts& facts);
    /// What it gives away at once. Empty where that is nothing.
    static QString cost(const MoveFacts& facts);
};

} // namespace noughts
