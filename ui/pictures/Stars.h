#pragma once

#include <QCoreApplication>
#include <QPainter>

namespace noughts {

/// A row of three stars. Those not yet earned are hollow, so that colour is not the only sign.
class Stars {
    Q_DECLARE_TR_FUNCTIONS(noughts::Stars)

public:
    static double widthFor(double height);
    /// As tall as `room`, and in the middle of it.
    static void paint(QPainter& painter, const QRectF& room, int earned, const QPalette& palette);
    /// "2 of 3 stars"
    static QString spoken(int earned);
};

} // namespace noughts
