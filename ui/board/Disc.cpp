#include "ui/board/Disc.h"

#include "ui/board/MarkShape.h"

namespace noughts {

void paintDisc(QPainter& painter, const QRectF& cell, Mark mark, const Theme& theme, bool hasMark)
{
    const double radius = 0.41 * cell.width();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.colorOf(mark));
    painter.drawEllipse(cell.center(), radius, radius);
    if (hasMark)
        paintMark(painter, cell.marginsRemoved(QMarginsF() + 0.21 * cell.width()), mark,
                  theme.onAccent);
}

std::optional<FallingDisc> FallingDisc::of(const BoardModel& model, const BoardLook& look)
{
    // It gathers speed until it lands, and then bounces once.
    constexpr double landing = 0.72;
    constexpr double bounce = 0.14;
    const Board& board = model.board();
    if (look.markProgress >= 1 || board.ply() == 0 || board.followsPass())
        return std::nullopt;
    const Cell cell = board.moves().back();
    const double fallen = look.markProgress / landing;
    const double bounced = (look.markProgress - landing) / (1 - landing);
    return FallingDisc{cell, board.at(cell),
                       fallen < 1 ? (board.rules().height() - cell.row) * (1 - fallen * fallen)
                                  : 4 * bounce * bounced * (1 - bounced)};
}

} // namespace noughts
