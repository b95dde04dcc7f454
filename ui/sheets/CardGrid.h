#pragma once

#include <QLayout>

namespace noughts {

/// Cards of one size in rows, with as many to a row as the width allows and the rows as even as
/// can be. Hidden cards take no place.
class CardGrid final : public QLayout {
public:
    /// The widths of a card are in lines of text.
    CardGrid(double leastWidth, double mostWidth);
    ~CardGrid() override;

    /// Deletes the cards, once control is back in the event loop.
    void clear();

    void addItem(QLayoutItem* item) override { m_items << item; }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override;
    QSize sizeHint() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    void setGeometry(const QRect& rect) override;

private:
    struct Plan {
        QList<QLayoutItem*> cards;
        int columns = 1;
        int gap = 0;
        QSize card;
    };

    Plan planFor(int width) const;

    double m_leastWidth;
    double m_mostWidth;
    QList<QLayoutItem*> m_items;
};

} // namespace noughts
