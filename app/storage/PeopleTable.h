#pragma once

#include "app/storage/Database.h"

#include <QMap>

namespace noughts {

/// Who plays on this computer.
struct Roster {
    // Keys of `seats`.
    static constexpr auto firstSeat = "first seat";
    static constexpr auto secondSeat = "second seat";
    static constexpr auto level = "level";

    /// By id, of people and of the computer players that were given one.
    QMap<QString, QString> names{};
    /// The ids of those who sat there last.
    QMap<QString, QString> seats{};
};

/// People as rows of the store. Every failure throws StoreError.
namespace peopleTable {

/// Each name by its id.
QMap<QString, QString> names(const Database& store);
/// Does nothing where there is such a player.
void add(const Database& store, const QString& id, const QString& name);
/// Adds the player if need be.
void setName(const Database& store, const QString& id, const QString& name);
/// Whether they have finished a round or a puzzle.
bool hasRecord(const Database& store, const QString& id);
/// Adds those who are named in a round but have no row, under their latest name.
void addFromRounds(const Database& store);

} // namespace peopleTable
} // namespace noughts
