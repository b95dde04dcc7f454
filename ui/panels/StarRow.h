#pragma once

#include "ui/pictures/Stars.h"
#include "ui/style/Labels.h"

#include <QLabel>
#include <QStyle>

namespace noughts {

/// Three stars, as a label. It is hidden while there are none to earn.
class StarRow final : public QLabel {
public:
    explicit StarRow(QWidget* parent = nullptr) : QLabel(parent) { hide(); }

    void display(std::optional<int> earned)
    {
        m_earned = earned.value_or(0);
        setSpokenName(*this, StarWords::spoken(m_earned));
        setVisible(earned.has_value());
        update();
    }

    QSize sizeHint() const override
    {
        const int line = fontMetrics().height();
        return {qRound(Stars::widthFor(line)), line};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        Stars::paint(painter,
                     QStyle::alignedRect(layoutDirection(), alignment(), sizeHint(), rect()),
                     m_earned, palette());
    }

private:
    int m_earned = 0;
};

} // namespace noughts
