#include "app/network/MatchWords.h"

#include "app/wording/ProblemWords.h"
#include "ui/words/Naming.h"

namespace noughts {

QString MatchWords::question(protocol::MatchAction action, const QString& asker)
{
    if (action == protocol::MatchAction::Draw)
        return tr("%1 offers a draw.").arg(asker);
    return (action == protocol::MatchAction::Undo ? tr("%1 asks to take back a move.")
                                                  : tr("%1 asks for a rematch."))
        .arg(asker);
}

QString MatchWords::waitingFor(const QString& name)
{
    return tr("Waiting for %1 to agree.").arg(name);
}

QString MatchWords::outcome(const protocol::RequestOutcome& outcome, const QString& asked)
{
    if (outcome.kind == protocol::RequestOutcome::Kind::TakenBack)
        return tr("A move was taken back.");
    if (outcome.kind == protocol::RequestOutcome::Kind::Declined)
        return tr("%1 said no.").arg(asked);
    if (outcome.question.action == protocol::MatchAction::Draw)
        return tr("The offer of a draw has lapsed.");
    return outcome.question.action == protocol::MatchAction::Undo
               ? tr("The request to take back a move has lapsed.")
               : tr("The request for a rematch has lapsed.");
}

QString MatchWords::draws(int count)
{
    return count == 0 ? tr("no draws") : tr("%n draw(s)", nullptr, count);
}

QJsonObject MatchWords::choices(const Rules& rules)
{
    const bool hasStones = Naming::hasStones(rules);
    return {{"x", hasStones ? tr("Take Black") : tr("Take X")},
            {"o", hasStones ? tr("Take White") : tr("Take O")},
            {"two", hasStones ? tr("Add Two Stones") : tr("Add Two Marks")},
            {"ten", tr("Offer Ten Moves")}};
}

QJsonObject MatchWords::forPage()
{
    return {
        {"loading", tr("Loading… If this stays, reload the page. It needs JavaScript, and a "
                       "browser from 2022 or later.")},
        {"invited", tr("You are invited to play")},
        {"invitedBy", tr("%1 invites you to play")},
        {"yourName", tr("Your name")},
        {"join", tr("Join")},

        {"board", tr("Board")},
        {"score", tr("Score")},
        {"you", tr("You")},
        {"watching", tr("Watching")},
        {"empty", tr("empty")},
        {"forbidden", tr("forbidden")},
        {"unavailable", tr("not available")},
        {"lastMove", tr("last move")},
        {"winning", tr("in the winning line")},
        {"losing", tr("in the losing line")},
        {"vanishing", tr("vanishes next")},
        {"landing", tr("a disc lands here")},
        {"offered", tr("on offer")},

        {"aim", tr("Tap a cell to aim")},
        {"play", tr("Play %1")},
        {"aimed", tr("%1 is aimed at. Choose it again to play there.")},
        {"tapAgain", tr("Tap %1 again to play there.")},
        {"sending", sending("%1")},
        {"sendingRequest", sending({})},
        {"left", tr("Aim left")},
        {"up", tr("Aim up")},
        {"down", tr("Aim down")},
        {"right", tr("Aim right")},
        {"taken", ProblemWords::refusal("%1", Refusal::Taken)},
        {"notYourTurn", tr("It is not your turn.")},
        {"refused", tr("The host did not accept that move.")},

        {"pass", tr("Pass")},
        {"undo", tr("Undo")},
        {"draw", tr("Offer a Draw")},
        {"resign", tr("Resign")},
        {"rematch", tr("Rematch")},
        {"agree", tr("Agree")},
        {"decline", tr("Decline")},
        {"leave", tr("Leave")},
        {"cancel", tr("Cancel")},
        {"more", tr("More")},
        {"close", tr("Close")},
        {"askResign", askToResign()},
        {"askPass", tr("Pass, and make no move this turn?")},
        {"askLeave", tr("Leave the game? That ends the match for both of you.")},

        {"connecting", tr("Connecting…")},
        {"lost", tr("Reconnecting…")},
        {"unreachable", tr("The host does not answer")},
        {"unreachableAdvice",
         tr("Noughts may have been closed there, or you may be off its Wi-Fi. This page keeps "
            "trying.")},
        {"leaving", leaving()},
        {"leavingAdvice",
         tr("The host has not heard yet that you are leaving. This page keeps trying.")},
        {"ended", tr("The match has ended")},
        {"hostLeft", tr("The host has left. For another game, ask for a new address.")},
        {"youLeft", tr("You have left. For another game, ask for a new address.")},
        {"seatTaken", tr("The seat is taken")},
        {"seatTakenAdvice",
         tr("Someone else has joined this game. If that was you, go back to the browser that you "
            "used. Or ask the host to press Invite Again, and then reload this page.")},
        {"watch", tr("Watch Instead")},
        {"moved", tr("The game is open in another tab")},
        {"playHere", tr("Play Here")},
        {"full", tr("Too many people are watching")},
        {"retry", tr("Try Again")},
    };
}

} // namespace noughts
