#include "ui/panels/MoveList.h"

#include "ui/panels/MoveDelegate.h"
#include "ui/words/SideWords.h"

#include <QScopedValueRollback>

namespace noughts {

MoveList::MoveList(QWidget* parent) : QListWidget(parent)
{
    setAccessibleName(tr("Moves"));
    setItemDelegate(new MoveDelegate(this));
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addItem(tr("Starting position"));
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!m_isUpdating && row >= 0 && row != m_game.cursor())
            emit plyChosen(row);
    });
}

void MoveList::display(const Game& game, const Look& look)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const bool hasMoved = game != m_game;
    m_game = game;
    m_look = look;
    if (!hasFocus())
        setCurrentItem(nullptr);
    while (count() > game.length() + 1)
        delete takeItem(count() - 1);
    item(0)->setText(game.setup().marks.empty() ? tr("Starting position") : tr("Set-up"));
    for (int ply = 1; ply <= game.length(); ++ply) {
        if (ply == count())
            addItem(QString());
        const Cell move = game.moves()[ply - 1];
        const QString cell = move == passMove ? tr("pass") : QString::fromStdString(cellName(move));
        item(ply)->setText(cell);
        const QString mark = SideWords::name(game.moverAfter(ply - 1), game.rules());
        item(ply)->setData(Qt::AccessibleTextRole,
                           move == passMove ? tr("Move %1: %2 passes").arg(ply).arg(mark)
                                            : tr("Move %1: %2 on %3").arg(ply).arg(mark, cell));
    }
    if (hasMoved || hasFocus())
        followCursor();
    viewport()->update();
}

void MoveList::setRemarks(const QStringList& remarks)
{
    const QMap<QString, QString> meanings{{"!", tr("good move")},
                                          {"?", tr("mistake")},
                                          {"??", tr("mistake that threw away a sure result")}};
    for (int ply = 1; ply < count(); ++ply) {
        const QString remark = remarks.value(ply - 1);
        item(ply)->setData(Qt::UserRole, remark);
        item(ply)->setData(Qt::AccessibleDescriptionRole, meanings.value(remark));
        item(ply)->setToolTip(meanings.value(remark));
    }
}

void MoveList::setOrientation(Qt::Orientation orientation)
{
    const Flow wanted = orientation == Qt::Vertical ? TopToBottom : LeftToRight;
    if (flow() == wanted)
        return;
    setFlow(wanted);
    updateGeometry();
}

int MoveList::usefulHeight() const
{
    return itemHeight() * (flow() == TopToBottom ? std::max(2, count()) : 1);
}

QSize MoveList::sizeHint() const
{
    return {0, itemHeight() * (flow() == TopToBottom ? 2 : 1)};
}

void MoveList::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    followCursor();
}

void MoveList::focusInEvent(QFocusEvent* event)
{
    followCursor();
    QListWidget::focusInEvent(event);
}

/// A current item pulls a screen reader's focus here, so there is one only with the real focus.
void MoveList::followCursor()
{
    const QScopedValueRollback updating(m_isUpdating, true);
    if (hasFocus())
        setCurrentRow(m_game.cursor());
    scrollToItem(item(m_game.cursor()));
}

} // namespace noughts
