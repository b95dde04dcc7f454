#pragma once

#include "engine/game/Contest.h"
#include "engine/game/Score.h"

#include <QStringList>
#include <QUuid>

#include <array>
#include <variant>

/// The rules of a network match, as pure functions. The host runs the match by them, and the guest
/// checks the host by them.
namespace noughts::protocol {

enum class Seat { Host, Guest };

/// Undo, Rematch and Draw take effect once both seats have asked.
enum class MatchAction {
    /// Any step: a move, or a choice in the opening.
    Move,
    Undo,
    Rematch,
    Decline,
    Resign,
    Draw,
    /// The host finds that the actor's time has run out.
    Timeout,
};

/// The words that the network and the store use, in the order of each enum. Nobody asks for a
/// Timeout.
inline constexpr std::array seatNames{"host", "guest"};
inline constexpr std::array actionNames{"move", "undo", "rematch", "decline", "resign", "draw"};

constexpr bool needsConsent(MatchAction action)
{
    return action == MatchAction::Undo || action == MatchAction::Rematch ||
           action == MatchAction::Draw;
}

/// Something that the guest does.
struct GuestRequest {
    MatchAction action = MatchAction::Move;
    /// Rises with each request, so that the host can ignore a repeat.
    int number = 0;
    /// The MatchState::turn that it was made in, so that the host can ignore a late one.
    int turn = 0;
    Step step{};

    bool operator==(const GuestRequest&) const = default;
};

/// One seat's consent, which waits for the other's.
struct Question {
    Seat by = Seat::Host;
    MatchAction action = MatchAction::Undo;

    bool operator==(const Question&) const = default;
};

/// The whole match: the round in play, the score and the counters that order messages.
struct MatchState {
    Contest contest{};
    /// Rises with each state that is sent.
    int revision = 0;
    /// Rises with each change to the round.
    int turn = 0;
    /// The highest GuestRequest::number that has been dealt with.
    int acknowledged = 0;
    QUuid round{};
    /// The side that the guest holds now, which an opening may swap.
    Mark guestMark = Mark::O;
    QString hostName{};
    /// Of the rounds before this one, by the marks held now.
    Score earlier{};
    std::optional<Question> question{};
    /// The round counts for nobody.
    bool isPractice = false;
    /// The guest has the feature "draw".
    bool allowsDraws = false;

    // These two are not sent.
    /// What a rematch begins from.
    Game beginning = Game();
    int firstTurnOfRound = 0;

    Mark markOf(Seat seat) const { return seat == Seat::Guest ? guestMark : opponent(guestMark); }
    /// That seat may then ask for nothing else, or the other might agree to the wrong thing.
    bool isAskedBy(Seat seat) const { return question && question->by == seat; }
    /// The score with this round in it.
    Score score() const { return earlier + Score::of(contest.ending().result); }

    bool operator==(const MatchState&) const = default;
};

enum class Denial { OutOfTurn, IllegalMove, NotNow };

using Applied = std::variant<MatchState, Denial>;

/// The match after a seat has acted. Asking for what the other seat has asked for agrees to it.
Applied apply(MatchState state, Seat seat, MatchAction action, Step step = {});
/// The match once a request has been dealt with. A late or pointless one is only acknowledged, and
/// a bad move is denied.
Applied receive(MatchState state, const GuestRequest& request);
/// The next round, which is begun by the seat that did not begin this one.
MatchState rematch(MatchState state);
/// Whether a seat has taken a step in this round.
bool hasActed(const MatchState& state, Seat seat);

/// What this program knows beyond the plain game, as a guest lists it in its hello.
QStringList knownFeatures();
/// The features that a guest needs for this match.
QStringList featuresFor(const MatchState& state);

} // namespace noughts::protocol
