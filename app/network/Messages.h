#pragma once

#include "app/session/MatchState.h"

#include <QByteArray>
#include <QJsonObject>

#include <variant>

/// The messages of a network match. docs/protocol.md is their specification.
namespace noughts::protocol {

inline constexpr int version = 1;
/// In bytes. A state has room for a game of 10,000 plies and its view.
inline constexpr int largestFromHost = 64 * 1024;
inline constexpr int largestFromGuest = 16 * 1024;

struct Hello {
    int version = protocol::version;
    QString name{};
    /// The guest's claim to the seat, which outlasts a restart.
    QString token{};
    /// One run of the guest's program.
    QString instance{};
    /// Which of the knownFeatures() it has.
    QStringList features{};
    /// From a guest that knows no rules, such as the page: the language of the view that it needs.
    QString language{};

    bool wantsView() const { return !language.isEmpty(); }
    bool operator==(const Hello&) const = default;
};

/// A state for a guest that knows no rules. Others read it as a plain MatchState.
struct ShownState {
    MatchState state;
    /// See MatchView.h.
    QJsonObject view;

    bool operator==(const ShownState&) const = default;
};

struct Ping {
    /// From the guest: the last MatchState::revision that it has.
    int revision = 0;

    bool operator==(const Ping&) const = default;
};

struct Leave {
    bool operator==(const Leave&) const = default;
};

struct Error {
    enum class Code {
        WrongCode,
        SeatTaken,
        Version,
        Malformed,
        OutOfTurn,
        IllegalMove,
        WatchOnly,
        TooManySpectators
    };
    Code code = Code::Malformed;

    bool operator==(const Error&) const = default;
};

using Message = std::variant<Hello, GuestRequest, MatchState, Ping, Leave, Error, ShownState>;

/// "x", "o" or "none".
QString markName(Mark mark);
/// Any but MatchAction::Timeout, which nobody asks for.
QString actionName(MatchAction action);

QByteArray encode(const Message& message);
/// None for anything but a whole, valid message within the limits. Names come out tidied.
std::optional<Message> decode(const QByteArray& text);

} // namespace noughts::protocol
