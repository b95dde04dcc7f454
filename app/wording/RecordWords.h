#pragma once

#include "engine/records/TreeRecord.h"

#include <QCoreApplication>

namespace noughts {

/// What a record says beside its moves.
class RecordWords {
    Q_DECLARE_TR_FUNCTIONS(noughts::RecordWords)

public:
    /// A line each for the tournament, the round, the opening and the like, where the line through
    /// this node has them, such as "Round: 8".
    static QStringList details(const TreeRecord& whole, GameTree::Node node);
    /// Why the result or the rules are not what the board suggests. Usually empty.
    static QString remark(const Record& record);
};

} // namespace noughts
