#include "app/network/HostCheck.h"

namespace noughts::protocol {
namespace {

/// A state that the host could have reached, and how many requests it has dealt with by then.
struct Reached {
    MatchState state;
    qsizetype requests = 0;

    bool operator==(const Reached&) const = default;
};

Game commonStart(Game game, const Game& other)
{
    const auto moves = game.moves();
    game.seek(static_cast<int>(std::ranges::mismatch(moves, other.moves()).in1 - moves.begin()));
    game.truncate();
    return game;
}

/// Ignores the counters and the round's id, which the host may choose.
bool hasSameFacts(const MatchState& one, const MatchState& other)
{
    const auto facts = [](const MatchState& state) {
        return std::tie(state.contest.game, state.contest.opening, state.contest.clock.control,
                        state.contest.declared, state.guestMark, state.earlier, state.question);
    };
    return facts(one) == facts(other);
}

/// The step that comes next after `state`, according to `claimed`.
std::optional<Step> claimedStep(const MatchState& state, const MatchState& claimed)
{
    const auto steps = claimed.contest.opening.steps();
    if (const int taken = state.contest.opening.cursor(); !state.contest.opening.isDone())
        return taken < std::ssize(steps) ? std::optional(steps[taken]) : std::nullopt;
    const int ply = state.contest.game.length();
    return ply < claimed.contest.game.length()
               ? std::optional(Step{.cell = claimed.contest.game.moves()[ply]})
               : std::nullopt;
}

std::vector<Reached> nextSteps(const Reached& from, const QList<GuestRequest>& requests,
                               const MatchState& claimed)
{
    using enum MatchAction;
    std::vector<Reached> steps;
    const auto add = [&](Applied applied, qsizetype dealtWith) {
        if (auto* state = std::get_if<MatchState>(&applied))
            steps.push_back({std::move(*state), dealtWith});
    };
    for (const MatchAction action : {Undo, Rematch, Decline, Resign, Draw, Timeout})
        add(apply(from.state, Seat::Host, action), from.requests);
    // A move of the host's that the guest has not seen cannot have been taken back.
    if (const auto step = claimedStep(from.state, claimed))
        add(apply(from.state, Seat::Host, Move, *step), from.requests);

    if (from.requests < requests.size()) {
        const GuestRequest& request = requests[from.requests];
        const Applied received = receive(from.state, request);
        add(received, from.requests + 1);
        // A host may ignore any request but a legal move, since that is the same as declining it.
        if (request.action != Move || std::holds_alternative<Denial>(received))
            add(from.state, from.requests + 1);
    }
    return steps;
}

} // namespace

bool couldFollow(MatchState known, const QList<GuestRequest>& sent, const MatchState& claimed)
{
    QList<GuestRequest> requests = sent;
    requests.removeIf(
        [&](const GuestRequest& request) { return request.number > claimed.acknowledged; });
    known.beginning = commonStart(known.beginning, claimed.contest.game);
    known.allowsDraws = known.allowsDraws || claimed.allowsDraws;

    std::vector<Reached> reached{{known}};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Reached from = reached[next];
        // A turn that passes with nothing done would make a move on its way look late.
        const bool isTurnFair = from.state.turn != known.turn || claimed.turn == known.turn;
        if (from.requests == requests.size() && hasSameFacts(from.state, claimed) && isTurnFair &&
            (from.state.round == known.round) == (claimed.round == known.round))
            return true;
        for (Reached& step : nextSteps(from, requests, claimed)) {
            step.state.acknowledged = known.acknowledged;
            step.state.contest.clock = known.contest.clock;
            if (std::ranges::find(reached, step) == reached.end())
                reached.push_back(std::move(step));
        }
    }
    return false;
}

} // namespace noughts::protocol
