#include "ui/sheets/CardGrid.h"

#include <QWidget>

namespace noughts {
namespace {

int dividedUp(qsizetype count, int parts)
{
    return static_cast<int>((count + parts - 1) / parts);
}

} // namespace

CardGrid::CardGrid(double leastWidth, double mostWidth)
    : m_leastWidth(leastWidth), m_mostWidth(mostWidth)
{
}

CardGrid::~CardGrid()
{
    qDeleteAll(m_items);
}

void CardGrid::clear()
{
    for (const QLayoutItem* item : std::exchange(m_items, {})) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    invalidate();
}

QLayoutItem* CardGrid::takeAt(int index)
{
    return index < m_items.size() ? m_items.takeAt(index) : nullptr;
}

int CardGrid::heightForWidth(int width) const
{
    const Plan plan = planFor(width);
    const int rows = dividedUp(plan.cards.size(), plan.columns);
    return std::max(0, rows * (plan.card.height() + plan.gap) - plan.gap);
}

void CardGrid::setGeometry(const QRect& rect)
{
    QLayout::setGeometry(rect);
    const Plan plan = planFor(rect.width());
    for (int index = 0; QLayoutItem * card : plan.cards) {
        const QPoint offset(index % plan.columns * (plan.card.width() + plan.gap),
                            index / plan.columns * (plan.card.height() + plan.gap));
        card->widget()->setGeometry({rect.topLeft() + offset, plan.card});
        ++index;
    }
}

CardGrid::Plan CardGrid::planFor(int width) const
{
    Plan plan{.cards = m_items, .card = {0, 0}};
    plan.cards.removeIf([](const QLayoutItem* item) { return item->isEmpty(); });
    if (plan.cards.isEmpty())
        return plan;
    const int line = parentWidget()->fontMetrics().height();
    plan.gap = line * 5 / 8;
    const int fitting = std::max(1, (width + plan.gap) / qRound(m_leastWidth * line + plan.gap));
    plan.columns = dividedUp(plan.cards.size(), dividedUp(plan.cards.size(), fitting));
    const int across =
        std::min((width + plan.gap) / plan.columns - plan.gap, qRound(m_mostWidth * line));
    for (const QLayoutItem* item : std::as_const(plan.cards)) {
        const QWidget& card = *item->widget();
        const int height =
            card.hasHeightForWidth() ? card.heightForWidth(across) : card.sizeHint().height();
        plan.card = plan.card.expandedTo({across, height});
    }
    return plan;
}

} // namespace noughts
