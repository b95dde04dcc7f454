#pragma once

#include "engine/game/Mark.h"

#include <QPalette>

namespace noughts {

enum class Appearance { System, Light, Dark };

/// The colours of the game. X and O differ in lightness as well as in hue and shape.
struct Theme {
    QColor window;
    QColor surface;
    QColor border;
    QColor grid;
    QColor text;
    QColor mutedText;
    QColor x;
    QColor o;
    /// The sides' colours on a band, a tile or a tint, where the usual ones have too little
    /// contrast.
    QColor strongX;
    QColor strongO;
    /// A ground that belongs to a side.
    QColor tintX;
    QColor tintO;
    /// The ground of the cells that the coach speaks of.
    QColor tintGood;
    QColor good;
    QColor bad;
    /// The main button, a link, and whatever is chosen.
    QColor accent;
    /// Text on the accent, or on a side's colour.
    QColor onAccent;
    QColor button;
    /// A small board that cannot be played in, and one that can.
    QColor tile;
    QColor activeTile;
    /// The upright plate behind which discs fall.
    QColor rack;
    /// What lies behind a winning line, its edge, and what lies behind a line that loses.
    QColor band;
    QColor bandRim;
    QColor losingBand;
    QColor star;

    static const Theme& light();
    static const Theme& dark();
    /// The theme that suits a palette.
    static const Theme& of(const QPalette& palette);
    /// The colours on the wooden board of the stones, which is lighter than a black stone in both.
    static const Theme& woodOf(const QPalette& palette);
    /// Sets the palette of the whole application.
    static void apply(Appearance appearance);

    QColor colorOf(Mark mark) const { return mark == Mark::X ? x : o; }
    QColor strongColorOf(Mark mark) const { return mark == Mark::X ? strongX : strongO; }
    QColor tintOf(Mark mark) const { return mark == Mark::X ? tintX : tintO; }
    QPalette palette() const;
};

QColor withAlpha(QColor color, double alpha);

} // namespace noughts
