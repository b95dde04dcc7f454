#include "ui/words/RegionWords.h"

#include "ui/words/SideWords.h"

namespace noughts {

QString RegionWords::place(Cell cell)
{
    //: This and the other places stand for %1 in "the %1 board".
    const QStringList places{tr("bottom left"), tr("bottom"), tr("bottom right"),
                             tr("middle left"), tr("centre"), tr("middle right"),
                             tr("top left"),    tr("top"),    tr("top right")};
    return places.at(cell.row / Region::side * Region::side + cell.column / Region::side);
}

QString RegionWords::name(const Region& region)
{
    const QString where = place(region.centre);
    if (region.result == Result::Open)
        return tr("%1 board").arg(where);
    if (region.result == Result::Draw)
        return tr("%1 board, drawn").arg(where);
    return tr("%1 board, won by %2").arg(where, SideWords::letter(winnerOf(region.result)));
}

QString RegionWords::due(const Board& board)
{
    if (board.rules().traits().layout != Layout::Regions || board.isOver())
        return {};
    const QString mover = SideWords::letter(board.toMove());
    const auto region = board.dueRegion();
    return region ? tr("%1 must play in the %2 board.").arg(mover, place(*region))
                  : tr("%1 may choose any open board.").arg(mover);
}

QString RegionWords::wasDue(const Board& board)
{
    if (board.rules().traits().layout != Layout::Regions)
        return {};
    const QString mover = SideWords::letter(board.toMove());
    const auto region = board.dueRegion();
    return region ? tr("%1 had to play in the %2 board.").arg(mover, place(*region))
                  : tr("%1 could choose any open board.").arg(mover);
}

QString RegionWords::destination(const Board& board, Cell move)
{
    const auto region = board.rules().referee().destinationOf(move);
    if (!region)
        return {};
    const Board next = after(board, move);
    if (next.isOver())
        return {};
    return (next.dueRegion() ? tr("That cell sends %1 to the %2 board.")
                             : tr("That cell sends %1 to the %2 board, which is closed, so %1 may "
                                  "choose."))
        .arg(SideWords::letter(next.toMove()), place(*region));
}

} // namespace noughts
