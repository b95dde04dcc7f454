#include "ui/panels/MoveList.h"

#include "ui/board/MarkShape.h"
#include "ui/style/Theme.h"

#include <QScopedValueRollback>

namespace noughts {
namespace {

class MoveDelegate final : public QAbstractItemDelegate {
public:
    explicit MoveDelegate(QListWidget* list) : QAbstractItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, option.fontMetrics.height() + 12};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme& theme = Theme::of(option.palette);
        const int ply = index.row();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (ply == m_list->currentRow()) {
            const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
            painter->setPen(hasFocus ? QPen(theme.text, 1.5) : QPen(Qt::NoPen));
            painter->setBrush(theme.window);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 6, 6);
        }

        const bool isUndone = ply > m_list->currentRow();
        const int side = option.rect.height();
        const int numberWidth = option.fontMetrics.horizontalAdvance("000") + 4;
        QRect rest = option.rect.adjusted(8, 0, -8, 0);
        painter->setPen(theme.mutedText);
        if (ply > 0) {
            painter->drawText(QRect(option.rect.topLeft(), QSize(numberWidth, side)),
                              Qt::AlignRight | Qt::AlignVCenter, QString::number(ply));
            const Mark mark = moverAfter(ply - 1);
            paintMark(*painter,
                      QRectF(rest.left() + numberWidth, rest.top() + 3, side - 6, side - 6), mark,
                      withAlpha(theme.colorOf(mark), isUndone ? 0.4 : 1));
            rest.setLeft(rest.left() + numberWidth + side);
            painter->setPen(isUndone ? theme.mutedText : theme.text);
        }
        painter->drawText(rest, Qt::AlignVCenter, index.data().toString());
        painter->setPen(theme.bad);
        painter->drawText(rest, Qt::AlignVCenter | Qt::AlignRight,
                          index.data(Qt::UserRole).toString());
        painter->restore();
    }

private:
    QListWidget* m_list;
};

} // namespace

MoveList::MoveList(QWidget* parent) : QListWidget(parent)
{
    setAccessibleName(tr("Moves"));
    setItemDelegate(new MoveDelegate(this));
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addItem(tr("Start"));
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        viewport()->update();
        if (!m_isUpdating && row >= 0)
            emit plyChosen(row);
    });
}

void MoveList::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    scrollToItem(currentItem());
}

void MoveList::setRemarks(const QStringList& remarks)
{
    for (int ply = 1; ply < count(); ++ply) {
        const QString remark = remarks.value(ply - 1);
        item(ply)->setData(Qt::UserRole, remark);
        item(ply)->setData(Qt::AccessibleDescriptionRole,
                           remark.isEmpty() ? QString() : tr("mistake"));
    }
}

void MoveList::display(const Game& game)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    while (count() > game.length() + 1)
        delete takeItem(count() - 1);
    for (int ply = 1; ply <= game.length(); ++ply) {
        if (ply == count())
            addItem(QString());
        const QString cell = QString::fromStdString(cellName(game.moves()[ply - 1]));
        if (item(ply)->text() == cell)
            continue;
        item(ply)->setText(cell);
        const QString mark = moverAfter(ply - 1) == Mark::X ? "X" : "O";
        item(ply)->setData(Qt::AccessibleTextRole,
                           tr("Move %1: %2 on %3").arg(ply).arg(mark, cell));
    }
    setCurrentRow(game.cursor());
}

} // namespace noughts
