#include "app/network/MatchNews.h"

namespace noughts::protocol {

std::optional<News> newsAfter(const std::optional<News>& standing, const MatchState& before,
                              const MatchState& after)
{
    if (after.round != before.round || after.contest.declared == Ending::agreedDraw())
        return std::nullopt;
    const bool isNewTurn = after.turn != before.turn;
    if (isNewTurn && !after.contest.declared.isOver() &&
        after.contest.stepsTaken() <= before.contest.stepsTaken()) {
        const Seat asker = after.contest.actor() == after.guestMark ? Seat::Guest : Seat::Host;
        return News{News::Kind::TakenBack, {asker, MatchAction::Undo}};
    }
    if (after.question != before.question) {
        if (!before.question)
            return std::nullopt;
        return News{isNewTurn || after.question ? News::Kind::Lapsed : News::Kind::Declined,
                    *before.question};
    }
    if (standing && isNewTurn &&
        (after.contest.ending().isOver() ||
         before.contest.actor() == before.markOf(standing->question.by)))
        return std::nullopt;
    return standing;
}

} // namespace noughts::protocol
