#pragma once

#include "app/session/PlayerFactory.h"

#include <QString>

namespace noughts {

/// A level or a Gomocup program, and its limits.
struct Entrant {
    QString name;
    std::optional<Level> level;
    QString program;
    Limits limits;

    /// Reads "NAME[,time=MS][,nodes=N][,threads=N]". Throws UserError.
    static Entrant parse(const QString& text, const Limits& usual);

    /// The levels below `best` do a fixed amount of work.
    bool goesByTime() const
    {
        return !limits.nodes && (!level || level == Level::Best || level == Level::Mcts);
    }

    /// Its player for one game. Throws UserError where a program does not start or refuses the
    /// rules.
    std::unique_ptr<Player> enter(const Terms& terms, PlayerFactory& players) const;
};

} // namespace noughts
