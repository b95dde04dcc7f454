#pragma once

#include <QPainter>

// Text that keeps its proportions on any device and at any scale.

namespace noughts {

/// `size` is in the painter's units.
QFont paperFont(double size, bool isBold = false);

/// The lines that a text takes at this width. The last of `mostLines` ends in an ellipsis if more
/// would follow.
QStringList wrappedLines(const QString& text, const QFont& font, double width, int mostLines);
double lineHeightOf(const QFont& font);
/// In the painter's font, from the top of the room, and either centred or from its left.
void paintLines(QPainter& painter, const QRectF& room, const QStringList& lines, bool isCentred);

/// A number or a label, centred on a point. It shrinks to fit the width, and then is cut short.
void paintSign(QPainter& painter, QPointF centre, const QString& text, const QFont& font,
               double width);

} // namespace noughts
