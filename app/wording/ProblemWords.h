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
    /// The same for a step in play. It stands alone, and says all that the board can tell.
    static QString refusal(Step step, Refusal refusal, const Board& board);
    /// The game has the moves before it.
    static QString illegalMove(const IllegalMove& move, Game game);
    /// A sentence for each thing that was left out in reading. Usually none.
    static QStringList omissions(const Record& record);
    static QString recordError(const RecordError& error);
    /// The user's own text, safe to repeat on one line.
    static QString oneLine(QString text);

private:
    static QString refusalOn(const Board& board, Cell cell, const QString& move, Refusal refusal);
    /// The region is one in which the side to move may not play.
    static QString refusalIn(const Region& region, const Board& board, const QString& move);
};

} // namespace noughts
