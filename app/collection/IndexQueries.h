#pragma once

#include "app/collection/GameSummary.h"
#include "app/storage/Database.h"

/// What the explorer asks of the index. Only games under the rules in question count. Every failure
/// throws StoreError.
namespace noughts::explorer {

struct Filter {
    /// Empty for everyone. Case does not count.
    QString player{};
    /// The side that the player had, or Mark::None for either.
    Mark side = Mark::None;
};

/// A game without a result is among `games` only.
struct Results {
    int games = 0;
    int x = 0;
    int o = 0;
    int draws = 0;
};

struct PlayedMove {
    /// It stands for its mirror images in this position too.
    Cell move;
    Results results;
};

struct FoundGame {
    /// Valid until the index next changes.
    qint64 id = 0;
    GameSummary summary{};
};

struct Exploration {
    /// Of the games that reached the position, those that ended there too.
    Results results{};
    /// Most played first.
    std::vector<PlayedMove> moves{};
    /// Those that were added last come first.
    QList<FoundGame> games{};
    /// Whether the collection has any game under these rules.
    bool knowsRules = false;
};

struct PlayerGames {
    QString name;
    int asX = 0;
    int asO = 0;
};

/// It lists no more than `mostListed` games, and counts them all.
Exploration explore(const Database& index, const Board& board, const Filter& filter,
                    int mostListed);
/// Those with the most games first.
QList<PlayerGames> players(const Database& index, const Rules& rules);
/// With its comments and variations. None where it has been removed.
std::optional<TreeRecord> record(const Database& index, qint64 game);

} // namespace noughts::explorer
