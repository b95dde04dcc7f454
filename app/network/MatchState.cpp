#include "app/network/MatchState.h"

#include "engine/records/TermsText.h"

namespace noughts::protocol {
namespace {

MatchState nextTurn(MatchState state)
{
    ++state.turn;
    state.question.reset();
    return state;
}

void swapSides(MatchState& state)
{
    state.guestMark = opponent(state.guestMark);
    state.earlier = state.earlier.swapped();
}

Applied move(MatchState state, Seat seat, Step step)
{
    if (state.contest.ending().isOver() || state.contest.actor() != state.markOf(seat))
        return Denial::OutOfTurn;
    const bool wasSwapped = state.contest.opening.isSwapped();
    if (state.contest.play(step))
        return Denial::IllegalMove;
    if (wasSwapped != state.contest.opening.isSwapped())
        swapSides(state);
    return nextTurn(std::move(state));
}

/// Back at the seat's last step, if it has taken one.
std::optional<MatchState> undoneFor(Seat asker, MatchState state)
{
    while (state.contest.stepsTaken() > 0) {
        const bool wasSwapped = state.contest.opening.isSwapped();
        state.contest.undo();
        if (wasSwapped != state.contest.opening.isSwapped())
            swapSides(state);
        if (state.contest.actor() == state.markOf(asker)) {
            state.contest.truncate();
            return state;
        }
    }
    return std::nullopt;
}

Applied declare(MatchState state, const Ending& ending)
{
    if (state.contest.ending().isOver())
        return Denial::NotNow;
    state.contest.declared = ending;
    return nextTurn(std::move(state));
}

bool mayAsk(const MatchState& state, Seat seat, MatchAction action)
{
    if (action == MatchAction::Undo)
        return !state.contest.declared.isOver() && hasActed(state, seat);
    if (action == MatchAction::Draw)
        return state.allowsDraws && !state.contest.ending().isOver();
    return state.contest.ending().isOver();
}

Applied consent(MatchState state, Seat seat, MatchAction action)
{
    const auto asked = state.question;
    const bool agrees = asked && asked->by != seat && asked->action == action;
    if (!mayAsk(state, agrees ? asked->by : seat, action))
        return Denial::NotNow;
    if (!agrees) {
        state.question = {seat, action};
        return state;
    }
    if (action == MatchAction::Undo)
        return nextTurn(*undoneFor(asked->by, std::move(state)));
    if (action == MatchAction::Draw)
        return declare(std::move(state), Ending::agreedDraw());
    return rematch(std::move(state));
}

} // namespace

Applied apply(MatchState state, Seat seat, MatchAction action, Step step)
{
    if (needsConsent(action))
        return consent(std::move(state), seat, action);
    if (action == MatchAction::Move)
        return move(std::move(state), seat, step);
    if (action == MatchAction::Resign)
        return declare(state, Ending::resignationBy(state.markOf(seat)));
    if (action == MatchAction::Decline) {
        state.question.reset();
        return state;
    }
    if (seat != Seat::Host || !state.contest.clock.control.isOn())
        return Denial::NotNow;
    return declare(state, Ending::timeoutOf(state.contest.actor()));
}

Applied receive(MatchState state, const GuestRequest& request)
{
    state.acknowledged = request.number;
    const bool isCurrent = request.turn == state.turn || (request.action == MatchAction::Resign &&
                                                          request.turn >= state.firstTurnOfRound);
    if (!isCurrent)
        return state;
    Applied after = apply(state, Seat::Guest, request.action, request.step);
    if (request.action != MatchAction::Move && std::holds_alternative<Denial>(after))
        return state;
    return after;
}

MatchState rematch(MatchState state)
{
    state.earlier = state.score();
    if (!state.contest.opening.isSwapped())
        swapSides(state);
    state.round = QUuid::createUuidV5(state.round, QByteArray("rematch"));
    state.contest = Contest(state.contest.terms());
    state.contest.game = state.beginning;
    state.firstTurnOfRound = state.turn + 1;
    return nextTurn(std::move(state));
}

bool hasActed(const MatchState& state, Seat seat)
{
    return undoneFor(seat, state).has_value();
}

QStringList knownFeatures()
{
    return {"renju", "caro", "swap2", "taraguchi10", "clock", "draw", "setup"};
}

QStringList featuresFor(const MatchState& state)
{
    const Terms terms = state.contest.terms();
    QStringList features;
    if (!state.beginning.setup().isEmpty() ||
        (!terms.rules.isRenju() && std::ranges::count(state.beginning.moves(), passMove) > 0))
        features << "setup";
    if (terms.rules.variant() != Variant::Plain)
        features << (terms.rules.isRenju() ? "renju" : "caro");
    if (terms.opening != OpeningRule::None)
        features << QString::fromUtf8(openingName(terms.opening));
    if (terms.clock.isOn())
        features << "clock";
    return features;
}

} // namespace noughts::protocol
