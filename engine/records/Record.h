#pragma once

#include "engine/game/Ending.h"
#include "engine/game/GameClock.h"
#include "engine/game/Opening.h"

#include <string>

namespace noughts {

struct IllegalMove {
    /// From 1.
    int number = 0;
    /// The move as a cell name, or as it was written where it has none.
    std::string text;
    Refusal refusal = Refusal::OffBoard;

    bool operator==(const IllegalMove&) const = default;
};

/// A game as it was read, or is to be written.
struct Record {
    /// The moves up to the first illegal one.
    Game game;
    std::string xName{};
    std::string oName{};
    /// As 2026-12-31, where the file keeps to the standard.
    std::string date{};

    /// The recorded result, where the board shows none or another. Only SGF is written with it.
    Ending declared{};

    std::optional<IllegalMove> illegalMove{};
    /// Variations or further games were left out.
    bool hasMore = false;
    bool isCutShort = false;
    /// The start of the first text that was skipped as damaged or unknown.
    std::string unread{};
    /// The move, from 1, of a renju foul after which play went on. The game is then refereed as
    /// exactly five, which has no fouls.
    int unclaimedFoul = 0;
    /// How the game was begun and timed. Only SGF carries them.
    Opening opening = Opening();
    TimeControl clock{};
    /// Whether a program is known to have played. Only psq carries it.
    bool hasComputer = false;

    /// How the whole game ended, wherever the cursor is.
    Ending ending() const
    {
        Game whole = game;
        whole.seek(whole.length());
        return declared.orElse(whole.board());
    }

    bool operator==(const Record&) const = default;

    /// Notes that the text which begins so was not read.
    void skip(const std::string& excerpt) { unread = unread.empty() ? excerpt : unread; }

    /// Plays the next move that was read. Nothing is played after an illegal one.
    void replay(Cell cell, std::string_view written, std::optional<Mark> mover = {})
    {
        if (illegalMove)
            return;
        const bool isOutOfTurn = mover && *mover != game.board().toMove();
        if (const auto refusal = isOutOfTurn ? Refusal::OutOfTurn : game.play(cell)) {
            const bool hasName = game.rules().contains(cell);
            illegalMove = {game.length() + 1, hasName ? cellName(cell) : std::string(written),
                           *refusal};
        }
    }
};

} // namespace noughts
