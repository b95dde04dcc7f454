#pragma once

#include "ui/board/CellNote.h"
#include "ui/style/Theme.h"

#include <QStyleOption>

namespace noughts {

/// A proved value is a badge, whose shape and fill tell win from draw from loss. An estimate is
/// bare italic text. Where `longest` would not fit, no badge has its full text, so all read alike.
void paintValueNote(QPainter& painter, const QStyleOptionViewItem& cell, const Theme& theme,
                    const ValueNote& note, const QString& longest);

/// A filled plate: green for an engine's best move, greyer for each that follows, and red for a
/// loss.
void paintEngineMove(QPainter& painter, const QStyleOptionViewItem& cell, const ValueNote& note);

/// The number and the side of each move of an imagined line that comes to one cell.
using ImaginedVisits = std::vector<std::pair<int, Mark>>;

/// A numbered tag for each, too small and too flat to be taken for a mark. `isAside` puts them in
/// a corner, clear of the cell's mark or value. Among stones a tag is black or white, as its side
/// is.
void paintImaginedMoves(QPainter& painter, const QStyleOptionViewItem& cell,
                        const ImaginedVisits& visits, bool isAside, bool isAmongStones);

} // namespace noughts
