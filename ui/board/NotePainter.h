#pragma once

#include "ui/board/CellNote.h"
#include "ui/style/Theme.h"

#include <QStyleOption>

namespace noughts {

/// A proved value is a badge, whose shape and fill tell win from draw from loss. An estimate is
/// bare italic text.
void paintValueNote(QPainter& painter, const QStyleOptionViewItem& cell, const Theme& theme,
                    const ValueNote& note);

/// A move that is only imagined: a numbered tag, too small and too flat to be taken for a mark.
/// `isAside` puts it in a corner, clear of the cell's value.
void paintImaginedMove(QPainter& painter, const QStyleOptionViewItem& cell, const QColor& color,
                       int number, bool isAside);

} // namespace noughts
