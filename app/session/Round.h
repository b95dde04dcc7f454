#pragma once

#include "app/session/Lineup.h"
#include "engine/game/Game.h"
#include "engine/game/Score.h"

#include <QDateTime>
#include <QUuid>

namespace noughts {

/// One game between two participants. It keeps its id through undo and redo, so it counts once.
struct Round {
    enum class Standing {
        Scored,
        /// Played here, before the score was reset.
        Cleared,
        /// Opened or pasted when it was already over.
        Imported,
    };

    Game game = Game();
    Lineup players{};
    QUuid id = QUuid::createUuid();
    QDateTime started = QDateTime::currentDateTimeUtc();
    Standing standing = Standing::Scored;
    /// Undo reopens a finished round. Looking back through its moves does not.
    bool isReopened = false;

    bool hasHints = false;
    /// The side that gave up, if either did.
    Mark resigned = Mark::None;

    /// A new round that begins at this game, which may be over already.
    static Round from(Game game, Lineup players);

    Result result() const;
    /// Whether both belong to one score: the same rules and participants, on either side.
    bool sharesScoreWith(const Round& other) const;
    /// What this round adds to the score shown during `other`.
    Score contributionTo(const Round& other) const;

    bool operator==(const Round&) const = default;
};

} // namespace noughts
