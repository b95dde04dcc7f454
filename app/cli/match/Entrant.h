#pragma once

#include "engine/search/Level.h"

#include <QString>

namespace noughts {

/// One side of a match, for one game.
class Contestant {
public:
    virtual ~Contestant() = default;
    /// None where it fails to answer, which forfeits the game.
    virtual std::optional<Cell> choose(const Board& board) = 0;
};

/// A level or a Gomocup program, and its limits.
struct Entrant {
    QString name;
    std::optional<Level> level;
    QString program;
    Limits limits;

    /// Reads "NAME[,time=MS][,nodes=N][,threads=N]". Throws UserError.
    static Entrant parse(const QString& text, const Limits& usual);

    /// Throws UserError where a program does not start or refuses the rules.
    std::unique_ptr<Contestant> enter(const Rules& rules, std::uint64_t seed) const;
};

} // namespace noughts
