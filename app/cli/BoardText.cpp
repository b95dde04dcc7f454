#include "app/cli/BoardText.h"

#include "app/wording/GameWords.h"

#include <set>

namespace noughts {

QString boardText(const Board& board, std::span<const Cell> offers)
{
    std::set<Cell> winning;
    for (const Run& run : board.outcome().lines)
        std::ranges::copy(run.cells(), std::inserter(winning, winning.end()));
    const auto cellText = [&](Cell cell) {
        QString mark = board.at(cell) == Mark::None ? "." : GameWords::mark(board.at(cell));
        if (cell == board.nextToVanish())
            mark = mark.toLower();
        else if (board.foulAt(cell))
            mark = "#";
        else if (std::ranges::count(offers, cell) > 0)
            mark = "?";
        if (winning.contains(cell))
            return u'[' + mark + u']';
        const bool isLast = board.ply() > 0 && cell == board.moves().back();
        return isLast ? u'(' + mark + u')' : u' ' + mark + u' ';
    };

    QString text;
    for (int row = board.rules().height() - 1; row >= 0; --row) {
        text += QString::number(row + 1).rightJustified(2) + u' ';
        for (int column = 0; column < board.rules().width(); ++column)
            text += cellText({column, row});
        text += u'\n';
    }
    text += "  ";
    for (int column = 0; column < board.rules().width(); ++column)
        text += QString("  ") + QChar('a' + column);
    return text;
}

} // namespace noughts
