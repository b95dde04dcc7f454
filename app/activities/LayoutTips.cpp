#include "app/activities/LayoutTips.h"

#include "app/wording/GameWords.h"
#include "app/wording/Sentences.h"
#include "ui/words/Naming.h"
#include "ui/words/RegionWords.h"
#include "ui/words/SideWords.h"

namespace noughts {

QString LayoutTips::forPlay(const Board& board)
{
    const Rules& rules = board.rules();
    if (rules.traits().layout == Layout::Regions)
        return forRegions(board);
    if (rules.traits().layout == Layout::Columns && board.markCount() < 2)
        return tr("Click a column to drop a disc. %1 in a row win: across, up or on a slant.")
            .arg(rules.winLength());
    return {};
}

QString LayoutTips::remark(const Board& board)
{
    if (!board.nextToVanish() || Naming::namesCells(board.rules()))
        return GameWords::remark(board);
    return tr("The dotted %1 vanishes next.").arg(SideWords::letter(board.toMove()));
}

QString LayoutTips::wrongBoard(const Board& board)
{
    return sentences({tr("Not that board."), forRegions(board)});
}

QString LayoutTips::conquest(const Board& board)
{
    if (board.ply() == 0 || board.followsPass())
        return {};
    for (const Region& region : board.regions()) {
        const Mark winner = winnerOf(region.result);
        if (winner != Mark::None && region.contains(board.moves().back()))
            return tr("%1 has won the %2 board.")
                .arg(SideWords::letter(winner), RegionWords::place(region.centre));
    }
    return {};
}

QString LayoutTips::forRegions(const Board& board)
{
    if (board.markCount() == 0 && !board.dueRegion())
        return tr("Start anywhere. Three in a row win a small board, and three boards in a row win "
                  "the game.");
    QString due = RegionWords::due(board);
    if (const QString won = conquest(board); !won.isEmpty()) {
        const auto wonCount = std::ranges::count_if(board.regions(), [](const Region& region) {
            return winnerOf(region.result) != Mark::None;
        });
        return sentences({won, wonCount <= 2 ? tr("Three boards in a row win.") : QString(), due});
    }
    if (board.ply() == 0 || board.followsPass())
        return due;
    const QString why = board.dueRegion() ? tr("%1 took a %2 cell.")
                                          : tr("%1 took a %2 cell, but the %2 board is closed.");
    const Cell sent = *board.rules().referee().destinationOf(board.moves().back());
    return sentences(
        {why.arg(SideWords::letter(opponent(board.toMove())), RegionWords::place(sent)), due});
}

} // namespace noughts
