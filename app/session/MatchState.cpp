#include "app/session/MatchState.h"

#include "engine/games/Games.h"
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

/// The seat as Contest names its player.
Mark playerIn(const MatchState& state, Seat seat)
{
    return state.contest.startingSide(state.markOf(seat));
}

/// The next turn, in which the contest has come to this.
MatchState nextTurn(MatchState state, Contest contest)
{
    if (contest.opening.isSwapped() != state.contest.opening.isSwapped())
        swapSides(state);
    state.contest = std::move(contest);
    return nextTurn(std::move(state));
}

Applied move(MatchState state, Seat seat, Step step)
{
    Contest contest = state.contest;
    if (contest.ending().isOver() || contest.actor() != state.markOf(seat))
        return Denial::OutOfTurn;
    if (contest.play(step))
        return Denial::IllegalMove;
    return nextTurn(std::move(state), std::move(contest));
}

MatchState takeBack(MatchState state, Seat asker)
{
    Contest contest = state.contest;
    contest.takeBack(playerIn(state, asker));
    contest.truncate();
    return nextTurn(std::move(state), std::move(contest));
}

Applied declare(MatchState state, const Ending& ending)
{
    if (!state.contest.declare(ending))
        return Denial::NotNow;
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
        return takeBack(std::move(state), asked->by);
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
    return state.contest.hasActed(playerIn(state, seat));
}

QStringList knownFeatures()
{
    QStringList features;
    for (const Referee* game : allGames().subspan(1))
        features << QString::fromUtf8(game->traits().name);
    return features + QStringList{"swap2", "taraguchi10", "clock", "draw", "setup"};
}

QStringList featuresFor(const MatchState& state)
{
    const Terms terms = state.contest.terms();
    QStringList features;
    if (!state.beginning.setup().isEmpty() ||
        (!terms.rules.allowsPassing() && std::ranges::count(state.beginning.moves(), passMove) > 0))
        features << "setup";
    if (const std::string_view game = terms.rules.traits().name; !game.empty())
        features << QString::fromUtf8(game);
    if (terms.opening != OpeningRule::None)
        features << QString::fromUtf8(openingName(terms.opening));
    if (terms.clock.isOn())
        features << "clock";
    return features;
}

} // namespace noughts::protocol
