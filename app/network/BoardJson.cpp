#include "app/network/BoardJson.h"

#include "app/network/Messages.h"
#include "app/wording/GameWords.h"
#include "app/wording/ProblemWords.h"
#include "ui/words/RegionWords.h"

namespace noughts::protocol {
namespace {

QJsonArray rowsJson(const Board& board)
{
    QJsonArray rows;
    for (int row = board.rules().height() - 1; row >= 0; --row) {
        QString marks;
        for (int column = 0; column < board.rules().width(); ++column) {
            const Mark mark = board.at({column, row});
            marks += mark == Mark::None ? "." : markName(mark);
        }
        rows << marks;
    }
    return rows;
}

QJsonArray landingsJson(const Board& board)
{
    QJsonArray cells;
    if (board.rules().traits().layout == Layout::Columns) {
        for (int column = 0; column < board.rules().width(); ++column)
            cells << GameWords::cell(board.landingOf({column, 0}));
    }
    return cells;
}

QJsonArray regionsJson(const Board& board, bool goesOn)
{
    QJsonArray regions;
    for (const Region& region : board.regions())
        regions << QJsonObject{{"centre", GameWords::cell(region.centre)},
                               {"result", QString::fromUtf8(resultName(region.result))},
                               {"playable", goesOn && region.isPlayable},
                               {"name", RegionWords::name(region)}};
    return regions;
}

std::vector<Cell> playableCentres(const Board& board)
{
    std::vector<Cell> centres;
    for (const Region& region : board.regions()) {
        if (region.isPlayable)
            centres.push_back(region.centre);
    }
    return centres;
}

} // namespace

QJsonArray cellList(std::span<const Cell> cells)
{
    QJsonArray names;
    for (const Cell cell : cells)
        names << GameWords::cell(cell);
    return names;
}

QJsonObject boardJson(const Contest& contest)
{
    const Board& board = contest.board();
    const bool goesOn = !contest.ending().isOver();
    QJsonArray lines;
    for (const Run& line : board.outcome().lines)
        lines << cellList(line.cells());
    const auto vanishing = goesOn ? board.nextToVanish() : std::nullopt;
    const bool hasLast = board.ply() > 0 && !board.followsPass();
    return {{"rows", rowsJson(board)},
            {"last", hasLast ? GameWords::cell(board.moves().back()) : QString()},
            {"lines", lines},
            {"forbidden", cellList(board.forbiddenCells())},
            {"vanishing", vanishing ? GameWords::cell(*vanishing) : QString()},
            {"landings", landingsJson(board)},
            {"regions", regionsJson(board, goesOn)},
            {"to_move", markName(board.toMove())}};
}

QJsonObject refusedCells(const Contest& contest)
{
    const Board& board = contest.board();
    const QString merelyTaken = ProblemWords::refusal("%1", Refusal::Taken);
    QMap<QString, QStringList> byReason;
    for (int index = 0; index < board.rules().cellCount(); ++index) {
        const Cell cell = board.rules().cellAt(index);
        const auto refusal =
            board.at(cell) == Mark::None ? contest.check({.cell = cell}) : board.check(cell);
        if (refusal) {
            const QString name = GameWords::cell(cell);
            byReason[ProblemWords::refusal({.cell = cell}, *refusal, board).replace(name, "%1")]
                << name;
        }
    }
    byReason.remove(merelyTaken);
    QJsonObject refused;
    for (const auto& [reason, cells] : byReason.asKeyValueRange())
        refused[reason] = QJsonArray::fromStringList(cells);
    return refused;
}

QJsonArray destinations(const Board& board)
{
    std::map<std::pair<QString, std::vector<Cell>>, std::vector<Cell>> groups;
    for (const Cell cell : board.allowedCells()) {
        if (const QString words = RegionWords::destination(board, cell); !words.isEmpty())
            groups[{words, playableCentres(after(board, cell))}].push_back(cell);
    }
    QJsonArray list;
    for (const auto& [destination, cells] : groups)
        list << QJsonObject{{"cells", cellList(cells)},
                            {"regions", cellList(destination.second)},
                            {"words", destination.first}};
    return list;
}

} // namespace noughts::protocol
