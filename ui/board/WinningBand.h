#pragma once

#include "engine/game/Board.h"
#include "ui/style/Theme.h"

#include <QPainter>

#include <functional>

namespace noughts {

struct BandColors {
    QColor fill;
    QColor rim;
};

/// The band behind each line that ended the game, as far as it has been drawn yet.
class WinningBand {
public:
    /// `progress` is from 0 to 1. The board must outlive it.
    WinningBand(const Board& board, double progress) : m_board(board), m_progress(progress) {}

    /// One that loses is grey, with a dashed edge. Every cell draws all of it, clipped to itself,
    /// since a diagonal crosses its neighbours' corners.
    void paint(QPainter& painter, const std::function<QPointF(Cell)>& centreOf, double width,
               const BandColors& colors, const Theme& theme) const;
    /// How far it has taken a cell in, from 0 to 1.
    double victoryOf(Cell member) const;

private:
    const Board& m_board;
    double m_progress;
};

} // namespace noughts
