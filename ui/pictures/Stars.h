#pragma once

#include "ui/words/StarWords.h"

#include <QPainter>

namespace noughts {

/// A row of three stars. Those not yet earned are hollow, so that colour is not the only sign.
class Stars {
public:
    static double widthFor(double height);
    /// As tall as `room`, and in the middle of it.
    static void paint(QPainter& painter, const QRectF& room, int earned, const QPalette& palette);
};

} // namespace noughts
