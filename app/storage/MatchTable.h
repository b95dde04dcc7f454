#pragma once

#include "app/session/MatchState.h"
#include "app/storage/Database.h"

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
    /// Its round is null where no state is known yet.
    protocol::MatchState state{};
    /// This end's row in `rounds`.
    QUuid round{};
    QDateTime started{};
    /// Whether that row is practice, which it may be at this end alone.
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

    /// The guest's requests that the host has not acknowledged, oldest first.
    QList<protocol::GuestRequest> requests{};

    bool operator==(const StoredMatch&) const = default;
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
