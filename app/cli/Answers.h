#pragma once

#include "app/cli/Command.h"

#include <QJsonArray>
#include <QJsonObject>

// What the commands that answer a question about a game have in common.

namespace noughts {

struct Answer {
    QJsonObject json;
    /// The answer on one line.
    QString line;
    /// A longer answer for a single game, if there is one.
    QString page{};
};

/// Declares GAME and --json.
void declareQuestion(Arguments& arguments);
/// Answers for the game on the command line or, given "-", for each line of standard input.
/// A bad line gets an error in its place, and the exit status for bad input at the end.
int answerEach(const Arguments& arguments, const std::function<Answer(const Game&)>& answer);

/// Throws UserError if the game is over.
void requireOpen(const Board& board);
QStringList cellNames(std::span<const Cell> cells);

} // namespace noughts
