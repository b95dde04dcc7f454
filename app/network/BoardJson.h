#pragma once

#include "engine/game/Contest.h"

#include <QJsonArray>
#include <QJsonObject>

// The parts of a view that are about cells. docs/protocol.md lists the fields.

namespace noughts::protocol {

QJsonArray cellList(std::span<const Cell> cells);
QJsonObject boardJson(const Contest& contest);
/// The cells that the actor may not take, under the reason, where %1 stands for the cell. One that
/// is merely taken is left out.
QJsonObject refusedCells(const Contest& contest);
/// The allowed cells, grouped by where they send the opponent. Empty without small boards.
QJsonArray destinations(const Board& board);

} // namespace noughts::protocol
