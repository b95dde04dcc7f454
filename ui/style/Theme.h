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
    QColor good;
    QColor bad;
    /// Text on a button in X's colour.
    QColor onAccent;
    /// A small board that cannot be played in, and one that can.
    QColor tile;
    QColor activeTile;
    /// The upright plate behind which discs fall.
    QColor rack;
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
    QPalette palette() const;
};

QColor withAlpha(QColor color, double alpha);

} // namespace noughts
