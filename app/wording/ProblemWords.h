#pragma once

#include "engine/records/Record.h"
#include "engine/records/RecordError.h"

#include <QCoreApplication>

namespace noughts {

/// The engine's refusals, in words.
class ProblemWords {
    Q_DECLARE_TR_FUNCTIONS(noughts::ProblemWords)

public:
    static QString refusal(const QString& move, Refusal refusal);
    /// The same for a step in play, where a foul can be named.
    static QString refusal(Step step, Refusal refusal, const Board& board);
    static QString illegalMove(const IllegalMove& move);
    /// A sentence for each thing that was left out in reading. Usually none.
    static QStringList omissions(const Record& record);
    static QString recordError(const RecordError& error);
    /// The user's own text, safe to repeat on one line.
    static QString oneLine(QString text);
};

} // namespace noughts
