#include "app/network/MatchNews.h"

namespace noughts::protocol {

std::optional<News> newsAfter(const std::optional<News>& standing, const MatchState& before,
                              const MatchState& after)
{
    if (after.round != before.round || after.declared == Ending::agreedDraw())
        return std::nullopt;
    const bool isNewTurn = after.turn != before.turn;
    if (isNewTurn && !after.declared.isOver() && after.stepsTaken() <= before.stepsTaken()) {
        const Seat asker = after.actor() == after.guestMark ? Seat::Guest : Seat::Host;
        return News{News::Kind::TakenBack, {asker, MatchAction::Undo}};
    }
    if (after.question != before.question) {
        if (!before.question)
            return std::nullopt;
        return News{isNewTurn || after.question ? News::Kind::Lapsed : News::Kind::Declined,
                    *before.question};
    }
    if (standing && isNewTurn &&
        (after.ending().isOver() || before.actor() == before.markOf(standing->question.by)))
        return std::nullopt;
    return standing;
}

} // namespace noughts::protocol
