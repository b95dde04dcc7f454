#pragma once

#include "tests/support/Fixtures.h"
#include "ui/board/BoardFrame.h"
#include "ui/style/Theme.h"

namespace noughts::test {

/// A board on screen that does not animate its moves.
struct ShownBoard {
    explicit ShownBoard(const QString& game, const Theme& theme = Theme::light())
    {
        frame.setPalette(theme.palette());
        frame.resize(600, 600);
        frame.view().setAnimated(false);
        frame.model().setBoard(boardOf(game));
        frame.show();
    }

    QImage whole() { return frame.grab().toImage(); }

    QImage cell(const QString& name) const
    {
        const QRect rect = frame.view().visualRect(frame.model().indexOf(cellOf(name)));
        return frame.view().parentWidget()->grab(rect.translated(frame.view().pos())).toImage();
    }

    /// The colour at an offset from a cell's centre, in cells, rightwards and downwards.
    QColor colorAt(const QString& name, double right = 0, double down = 0) const
    {
        const QImage image = cell(name);
        return image.pixelColor((image.width() * QPointF(0.5 + right, 0.5 + down)).toPoint());
    }

    BoardFrame frame;
};

} // namespace noughts::test
