#pragma once

#include "app/session/Round.h"

#include <QByteArray>

#include <variant>

/// The messages of a network match. docs/network.md is their specification.
namespace noughts::protocol {

inline constexpr int version = 1;
inline constexpr int largestMessage = 16 * 1024;

enum class Seat { Host, Guest };
/// Undo and Rematch take effect once both seats have asked.
enum class Deed { Move, Undo, Rematch, Decline, Resign };

struct Hello {
    int version = protocol::version;
    QString name{};
    /// The guest's claim to the seat, which outlasts a restart.
    QString token{};
    /// One run of the guest's program.
    QString instance{};

    bool operator==(const Hello&) const = default;
};

/// Something that the guest does.
struct Request {
    Deed deed = Deed::Move;
    /// Rises with each request, so that a repeated one is known.
    int number = 0;
    /// The State::turn that it was made in, so that a late one is known.
    int turn = 0;
    Cell cell{};

    bool operator==(const Request&) const = default;
};

struct Question {
    Seat by = Seat::Host;
    Deed deed = Deed::Undo;

    bool operator==(const Question&) const = default;
};

/// The whole match, as the host has it.
struct State {
    /// Rises with each State.
    int revision = 0;
    /// Rises with each change to the round.
    int turn = 0;
    /// The highest Request::number that has been dealt with.
    int acknowledged = 0;
    QUuid round{};
    Game game = Game();
    Mark guestMark = Mark::O;
    Mark resigned = Mark::None;
    QString hostName{};
    /// Of the rounds before this one, by the marks held in this one.
    Score earlier{};
    std::optional<Question> question{};

    Mark markOf(Seat seat) const { return seat == Seat::Guest ? guestMark : opponent(guestMark); }
    bool hasMoveToUndo(Seat seat) const
    {
        return resigned == Mark::None && game.length() > static_cast<int>(markOf(seat));
    }
    bool operator==(const State&) const = default;
};

struct Ping {
    /// From the guest: the last State::revision that it has.
    int revision = 0;

    bool operator==(const Ping&) const = default;
};

struct Leave {
    bool operator==(const Leave&) const = default;
};

struct Error {
    enum class Code { WrongCode, SeatTaken, Version, Malformed, OutOfTurn, IllegalMove };
    Code code = Code::Malformed;

    bool operator==(const Error&) const = default;
};

using Message = std::variant<Hello, Request, State, Ping, Leave, Error>;

QByteArray encode(const Message& message);
/// None for anything but a whole, valid message within the limits. Names come out tidied.
std::optional<Message> decode(const QByteArray& text);

} // namespace noughts::protocol
