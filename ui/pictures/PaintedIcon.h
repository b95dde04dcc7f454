#pragma once

#include <QIcon>
#include <QPainter>

namespace noughts {

/// Paints into a square.
using Picture = std::function<void(QPainter&, const QRectF&, const QPalette&)>;

/// An icon that is painted at any size, in the colours of the moment. The palette's ButtonText
/// suits the icon's mode.
QIcon paintedIcon(Picture picture);

} // namespace noughts
