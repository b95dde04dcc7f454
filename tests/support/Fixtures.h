#pragma once

#include "engine/game/Game.h"
#include "engine/search/Random.h"

#include <QMap>
#include <QString>

namespace noughts::test {

/// The text must be a legal game.
Game gameOf(const QString& text);
Board boardOf(const QString& text);
Cell cellOf(const QString& name);
QString textOf(const Board& board);
QString nameOf(Cell cell);

/// Any rectangle up to this side, with any win length, under either rule.
Rules randomRules(int longestSide, Rng& random);
/// A few small boards on which a game can be played, its usual one among them if that is small.
std::vector<Rules> boardsFor(const Referee& game);
/// Random moves, until there are this many or the game ends.
Game randomGame(const Rules& rules, int moves, Rng& random);

/// The columns of each row of a table. Empty where the file is not there.
QList<QStringList> rowsOf(const QString& path);

/// A row of a table in tests/data. Values are written "W5", "L4" or "D".
struct SolvedPosition {
    QString game;
    QString value;
    QMap<QString, QString> moveValues;
};
QList<SolvedPosition> solvedPositions(const QString& fileName);

} // namespace noughts::test
