#pragma once

#include "app/storage/Database.h"
#include "engine/game/Terms.h"

#include <QDateTime>
#include <QUuid>

namespace noughts {

/// Tells one end of a network match from any other that is stored.
struct MatchKey {
    /// "host" or "guest".
    QString seat{};
    /// The host's port, or the code of the guest's invitation.
    QString place{};

    static MatchKey ofHost(quint16 port) { return {"host", QString::number(port)}; }
    static MatchKey ofGuest(const QString& code) { return {"guest", code}; }
};

/// What one end needs to take up a network match after a restart.
struct StoredMatch {
    /// The last `state` message of the protocol.
    QString state{};
    /// This end's row in `rounds`.
    QUuid round{};
    QDateTime started{};
    bool isPractice = false;
    /// The id of whoever plays at this end, where that is known.
    QString player{};
    /// The guest's claim to the seat.
    QString token{};

    // The host's.
    QString code{};
    QString spectatorCode{};
    QString guestName{};
    bool isGuestAPage = false;
    int firstTurnOfRound = 0;

    // The guest's.
    /// What rounds begin from, as game text.
    QString beginning{};
    /// The messages that the host has not acknowledged, oldest first.
    QStringList requests{};
};

/// The match that the window takes up when it opens.
struct WindowMatch {
    QString invitation;
    /// The id of the person at this end.
    QString person;
    /// Only where this end hosts.
    std::optional<Terms> terms{};
};

/// Network matches as rows of the store. Every failure throws StoreError.
namespace matchTable {

void add(const Database& store, const MatchKey& key, const StoredMatch& match);
void remove(const Database& store, const MatchKey& key);
std::optional<StoredMatch> find(const Database& store, const MatchKey& key);

void setWindowMatch(const Database& store, const std::optional<WindowMatch>& match);
std::optional<WindowMatch> windowMatch(const Database& store);

} // namespace matchTable
} // namespace noughts
