#include "app/network/RequestOutcome.h"

namespace noughts::protocol {

std::optional<RequestOutcome> outcomeAfter(const std::optional<RequestOutcome>& previous,
                                           const MatchState& before, const MatchState& after)
{
    if (after.round != before.round || after.contest.declared == Ending::agreedDraw())
        return std::nullopt;
    const bool isNewTurn = after.turn != before.turn;
    if (isNewTurn && !after.contest.declared.isOver() &&
        after.contest.stepsTaken() <= before.contest.stepsTaken()) {
        const Seat asker = after.contest.actor() == after.guestMark ? Seat::Guest : Seat::Host;
        return RequestOutcome{RequestOutcome::Kind::TakenBack, {asker, MatchAction::Undo}};
    }
    if (after.question != before.question) {
        if (!before.question)
            return std::nullopt;
        return RequestOutcome{isNewTurn || after.question ? RequestOutcome::Kind::Lapsed
                                                          : RequestOutcome::Kind::Declined,
                              *before.question};
    }
    if (previous && isNewTurn &&
        (after.contest.ending().isOver() ||
         before.contest.actor() == before.markOf(previous->question.by)))
        return std::nullopt;
    return previous;
}

} // namespace noughts::protocol
