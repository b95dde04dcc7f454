#pragma once

#include "engine/game/Board.h"

#include <QPainter>

namespace noughts {

/// A position, as large as fits, drawn as the board itself draws it.
void paintBoardPicture(QPainter& painter, const QRectF& room, const Board& board,
                       const QPalette& palette);

} // namespace noughts
