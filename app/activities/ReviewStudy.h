#pragma once

#include "engine/coach/Review.h"
#include "engine/records/TreeRecord.h"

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
    static TreeRecord of(const Record& record, const Review& review);

private:
    static void addSlip(GameTree& tree, const ReviewedMove& slip, const Board& board);
};

} // namespace noughts
