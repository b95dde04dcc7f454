#include "ui/board/BoardDelegate.h"

#include "ui/board/ColumnCellPainter.h"
#include "ui/board/MarkCellPainter.h"
#include "ui/board/RegionCellPainter.h"
#include "ui/board/StoneCellPainter.h"

namespace noughts {

BoardDelegate::BoardDelegate(const BoardModel& model, QObject* parent)
    : QAbstractItemDelegate(parent), m_model(model)
{
}

void BoardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const
{
    painter->save();
    painter->setClipRect(option.rect, Qt::IntersectClip);
    const CellPainter::Subject subject{m_model, m_model.cellOf(index), m_look, option};
    if (m_model.layout() == Layout::Columns)
        ColumnCellPainter(*painter, subject).paint();
    else if (m_model.layout() == Layout::Regions)
        RegionCellPainter(*painter, subject).paint();
    else if (m_look.showsStones)
        StoneCellPainter(*painter, subject).paint();
    else
        MarkCellPainter(*painter, subject).paint();
    painter->restore();
}

QSize BoardDelegate::sizeHint(const QStyleOptionViewItem& /*option*/,
                              const QModelIndex& /*index*/) const
{
    return {1, 1}; // The view sets the size of its cells.
}

} // namespace noughts
