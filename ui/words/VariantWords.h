#pragma once

#include "engine/game/Rules.h"

#include <QCoreApplication>

namespace noughts {

/// What is said of one game: on the New Game sheet, in the rules dialog, the help and messages.
struct VariantWords {
    Q_DECLARE_TR_FUNCTIONS(noughts::VariantWords)

public:
    /// A picture for the help.
    struct Example {
        QString title;
        QString text;
        /// As game text.
        const char* game;
        /// The cell that the side to move is pointing at, if any.
        const char* aim = "";
    };

    /// One for each game of the engine's list, in the order in which they are offered.
    static QList<VariantWords> all();
    static VariantWords of(const Referee& game);
    /// The one rule that names a side, whose name depends on the board.
    static QString renjuRule(const Rules& rules);

    const Referee* game = nullptr;
    QString name{};
    /// For a heading, and for where there is little room. %1 is the size with the win length, or
    /// with `hasFixedLength` the size alone.
    QString title = "%1";
    QString shortTitle = "%1";
    bool hasFixedLength = false;
    /// In a sentence or two.
    QString rule{};
    /// Why some rules that were asked for, %1, cannot be.
    QString limits{};
    /// A game that has these is offered on its usual board, and explained under More Games.
    QString tagline{};
    /// As game text.
    const char* picture = "";
    QList<Example> examples{};
};

} // namespace noughts
