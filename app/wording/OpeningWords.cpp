#include "app/wording/OpeningWords.h"

#include "app/wording/GameWords.h"

namespace noughts {

QString OpeningWords::name(OpeningRule rule)
{
    return QStringList{{}, "Swap2", "Taraguchi-10"}.at(static_cast<int>(rule));
}

QString OpeningWords::title(OpeningRule rule)
{
    return tr("%1 opening").arg(name(rule));
}

QString OpeningWords::guide(const Round& round)
{
    const Opening& opening = round.contest.opening;
    if (opening.rule() == OpeningRule::None || round.ending().isOver() ||
        round.contest.stepsTaken() > opening.cursor())
        return {};
    Contest before = round.contest;
    before.undo();
    const QString sides =
        tr("X: %1. O: %2.")
            .arg(GameWords::name(round.players, Mark::X), GameWords::name(round.players, Mark::O));
    const bool hasSwapped = before.opening.isSwapped() != opening.isSwapped();
    const QString swap =
        hasSwapped ? tr("The players have swapped sides.") + u' ' + sides + u' ' : QString();
    if (opening.isDone())
        return swap + tr("The opening is over, and the sides are settled.") +
               (hasSwapped ? QString() : u' ' + sides);
    return swap +
           (round.players[round.contest.actor()].isHuman() ? instruction(round) : waiting(round));
}

QString OpeningWords::instruction(const Round& round)
{
    const Opening& opening = round.contest.opening;
    const QString mover = GameWords::mark(round.contest.board().toMove());
    if (opening.phase() == Opening::Phase::Offering)
        return tr("Mark ten cells, anywhere, where you would be glad to play X. No two may be "
                  "mirror images. The other player picks one. %1 so far.")
            .arg(opening.offers().size());
    if (opening.phase() == Opening::Phase::Picking)
        return tr("Pick the one of the ten numbered cells where X must play. Then you move, as O.");
    if (opening.phase() == Opening::Phase::Choosing) {
        QString question = tr("Which side would you rather have? %1 moves next, so "
                              "making a move takes %1.")
                               .arg(mover);
        const Step::Kind last = opening.choices().back();
        if (last == Step::Kind::AddTwo)
            return question + u' ' +
                   tr("If you are unsure, add two marks and make the other player choose.");
        if (last == Step::Kind::OfferTen)
            return question + u' ' +
                   tr("Or keep X for good, and offer ten moves for the other player to pick from.");
        return question;
    }
    if (opening.square() == 1)
        return tr("Place an X in the centre.");
    QString task;
    if (opening.square() > 1)
        task = tr("Place an %1 inside the central %2x%2 square.").arg(mover).arg(opening.square());
    else if (opening.marksDue() == 3)
        task = tr("Place three marks: X, O and X. Next is an %1.").arg(mover);
    else
        task = tr("Place two more marks: O and X. Next is an %1.").arg(mover);
    return task + u' ' + tr("The other player then chooses a side, so give neither an advantage.");
}

QString OpeningWords::waiting(const Round& round)
{
    const QString actor = GameWords::name(round.players, round.contest.actor());
    switch (round.contest.opening.phase()) {
    case Opening::Phase::Choosing:
        return tr("%1 looks at the marks, and chooses a side.").arg(actor);
    case Opening::Phase::Offering:
        return tr("%1 keeps X, and offers ten moves to pick from.").arg(actor);
    case Opening::Phase::Picking:
        return tr("%1 picks one of the ten moves.").arg(actor);
    case Opening::Phase::Placing:
    case Opening::Phase::Done:
        break;
    }
    return tr("%1 sets out the position, and does not get to choose a side.").arg(actor);
}

} // namespace noughts
