#pragma once

#include "ui/board/MarkShape.h"
#include "ui/style/Theme.h"

#include <QPainter>
#include <QWidget>

namespace noughts {

/// The mark or the stone that a player has. Clicks go through it.
class MarkBadge final : public QWidget {
public:
    explicit MarkBadge(QWidget* parent) : QWidget(parent)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

    void display(Mark mark, bool isStone)
    {
        m_mark = mark;
        m_isStone = isStone;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        if (m_isStone)
            paintStone(painter, rect() - QMargins(1, 1, 1, 1) * (width() / 7), m_mark, palette());
        else
            paintMark(painter, rect(), m_mark, Theme::of(palette()).colorOf(m_mark));
    }

private:
    Mark m_mark = Mark::X;
    bool m_isStone = false;
};

} // namespace noughts
