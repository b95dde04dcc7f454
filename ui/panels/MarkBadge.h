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

    /// `hasPlate` sets it off from a picture beneath.
    void display(Mark mark, bool isStone, bool hasPlate)
    {
        m_mark = mark;
        m_isStone = isStone;
        m_hasPlate = hasPlate;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = Theme::of(palette());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (m_isStone) {
            const int inset = m_hasPlate ? 1 : width() / 7;
            paintStone(painter, rect().adjusted(inset, inset, -inset, -inset), m_mark, palette());
            return;
        }
        if (m_hasPlate) {
            painter.setPen(theme.border);
            painter.setBrush(theme.surface);
            painter.drawEllipse(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
        }
        const int inset = m_hasPlate ? width() / 10 : 0;
        paintMark(painter, rect().adjusted(inset, inset, -inset, -inset), m_mark,
                  theme.colorOf(m_mark));
    }

private:
    Mark m_mark = Mark::X;
    bool m_isStone = false;
    bool m_hasPlate = false;
};

} // namespace noughts
