#pragma once

#include "engine/coach/Review.h"
#include "engine/records/TreeRecord.h"
#include "ui/words/SideWords.h"

#include <QCoreApplication>

namespace noughts {

/// Writes a review into the tree of its game.
class ReviewStudy {
    Q_DECLARE_TR_FUNCTIONS(noughts::ReviewStudy)

public:
    /// A review has evidence only for its lessons. This shares the budget among the other slips.
    static void addEvidence(Review& review, Game game, Judge& judge, Budget& budget);

    /// Each remark is a label on its move, with a comment. The better move and the refutation are
    /// variations. The game stays the main line, and its nodes are numbered by their ply.
    static TreeRecord of(const Record& record, const Review& review, const SideWords::Names& names);

private:
    static void addSlip(GameTree& tree, const Game& game, const ReviewedMove& slip);
    /// Adds those of the moves that the tree lacks. Where they leave the game, a comment begins
    /// with `purpose`, and says what the move does and what was played in its place.
    static void addVariation(GameTree& tree, const Game& game, Board board,
                             const std::vector<Cell>& moves, const QString& purpose);
    static QString meritOfBetter(const ReviewedMove& slip);
};

} // namespace noughts
