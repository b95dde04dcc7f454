#include "tests/support/Fixtures.h"

#include "engine/records/GameText.h"

#include <QFile>

namespace noughts::test {

Game gameOf(const QString& text)
{
    const Record record = readGameText(text.toStdString());
    if (record.illegalMove)
        qFatal("illegal move in %s", qPrintable(text));
    return record.game;
}

Board boardOf(const QString& text)
{
    return gameOf(text).board();
}

Cell cellOf(const QString& name)
{
    return readCell(name.toStdString()).value();
}

QString textOf(const Board& board)
{
    return QString::fromStdString(gameText(board));
}

QString nameOf(Cell cell)
{
    return QString::fromStdString(cellName(cell));
}

Rules randomRules(int longestSide, Rng& random)
{
    const auto upTo = [&](int most) { return 3 + randomBelow(most - 2, random); };
    const int width = upTo(longestSide);
    const int height = upTo(longestSide);
    const int winLength =
        upTo(upTo(std::max(width, height))); // Mostly short, so that games are won.
    return {width, height, winLength,
            randomBelow(2, random) ? Overline::Wins : Overline::DoesNotWin};
}

std::vector<Rules> boardsFor(const Referee& game)
{
    std::vector<Rules> boards;
    for (const auto& [width, height, winLength] :
         {std::array{3, 3, 3}, {4, 3, 3}, {4, 4, 4}, {7, 6, 5}}) {
        if (!Rules::check(width, height, winLength, Overline::Wins, game))
            boards.emplace_back(width, height, winLength, Overline::Wins, game);
    }
    if (game.traits().layout != Layout::Grid)
        boards.push_back(Rules::usual(game));
    return boards;
}

Game randomGame(const Rules& rules, int moves, Rng& random)
{
    Game game(rules);
    while (game.length() < moves && !game.board().isOver())
        std::ignore = game.play(pickAny(game.board().legalCells(), random));
    return game;
}

QList<QStringList> rowsOf(const QString& path)
{
    QList<QStringList> rows;
    QFile file(path);
    if (file.open(QIODevice::ReadOnly)) {
        for (const QString& row :
             QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts))
            rows << row.split(u'\t');
    }
    return rows;
}

QList<SolvedPosition> solvedPositions(const QString& fileName)
{
    QFile file(SOURCE_DIR "/tests/data/" + fileName);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("cannot read %s", qPrintable(fileName));
    QList<SolvedPosition> positions;
    while (!file.atEnd()) {
        const QStringList columns = QString::fromUtf8(file.readLine()).trimmed().split(u'\t');
        SolvedPosition position{columns[0], columns[1], {}};
        for (const QString& move : columns[2].split(u' '))
            position.moveValues[move.section(u'=', 0, 0)] = move.section(u'=', 1);
        positions << position;
    }
    return positions;
}

} // namespace noughts::test
