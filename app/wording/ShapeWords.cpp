#include "app/wording/ShapeWords.h"

#include "app/wording/GameWords.h"
#include "app/wording/RegionMoveWords.h"
#include "app/wording/Sentences.h"
#include "ui/words/Naming.h"

namespace noughts {

QString ShapeWords::name(const Formation& formation, const Rules& rules)
{
    return namesShapes(rules) ? playersName(formation.kind) : plainName(formation.kind);
}

QString ShapeWords::playersName(Formation::Kind kind)
{
    using enum Formation::Kind;
    switch (kind) {
    case None:
        return {};
    case OpenTwo:
        //: This and the other names are objects, as in "It makes an open two."
        return tr("an open two");
    case BrokenThree:
        return tr("a broken three");
    case OpenThree:
        return tr("an open three");
    case Four:
    case ForcedFoul:
        return tr("a four");
    case DoubleThree:
        return tr("a double three");
    case FourThree:
        return tr("a four-three");
    case DoubleFour:
        return tr("a double four");
    case OpenFour:
        return tr("an open four");
    case StackedFours:
    case Unstoppable:
        return plainName(kind);
    case Five:
        break;
    }
    return tr("five in a row");
}

QString ShapeWords::plainName(Formation::Kind kind)
{
    using enum Formation::Kind;
    if (kind == Five)
        return tr("a whole line");
    if (kind == Unstoppable)
        return tr("a threat that cannot be stopped");
    if (kind == StackedFours)
        return tr("two threats, one on top of the other");
    if (kind >= DoubleFour)
        return tr("two ways to win");
    if (kind >= DoubleThree)
        return tr("two dangerous lines");
    return kind == Four ? tr("a threat to win") : tr("a dangerous line");
}

QString ShapeWords::name(WinKind kind, const Rules& rules)
{
    if (kind == WinKind::Other || !namesShapes(rules))
        return tr("a forced win");
    if (kind == WinKind::Foul)
        return tr("a win by a forced foul");
    return kind == WinKind::Fours ? tr("a win by fours (VCF)") : tr("a win by threats (VCT)");
}

QString ShapeWords::meaning(Formation::Kind kind)
{
    using enum Formation::Kind;
    switch (kind) {
    case OpenTwo:
        return tr("An open two is two in a line, with room at both ends.");
    case BrokenThree:
        return tr("A broken three is three in a line with one gap, and room at both ends.");
    case OpenThree:
        return tr("An open three is three in a row, with room at both ends.");
    case Four:
    case ForcedFoul:
        return tr("A four is one move short of five in a row.");
    case DoubleThree:
        return tr("A double three is two lines of three, each with room at both ends.");
    case FourThree:
        return tr("A four-three is a line of four, and a line of three with room at both ends.");
    case DoubleFour:
        return tr("A double four is two lines that are each one move short of five.");
    case OpenFour:
        return tr("An open four is four in a row, with both ends free.");
    default:
        return {};
    }
}

QString ShapeWords::meaning(WinKind kind)
{
    switch (kind) {
    case WinKind::Fours:
        return tr("In a win by fours, every move threatens five in a row.");
    case WinKind::Threats:
        return tr("In a win by threats, every move must be answered.");
    case WinKind::Foul:
        return tr("In a forced foul, the only block is forbidden.");
    case WinKind::Other:
        break;
    }
    return {};
}

QString ShapeWords::effect(const MoveFacts& facts, const Rules& rules)
{
    using enum Formation::Kind;
    if (facts.regions)
        return RegionMoveWords::effect(facts);
    if (facts.isFoul)
        return tr("That cell is forbidden, so %1 loses.").arg(GameWords::mark(facts.mover, rules));
    if (facts.losesAtOnce)
        return tr("It completes a line, and so loses.");
    const QString made = name(facts.made, rules);
    const QString other = GameWords::mark(opponent(facts.mover), rules);
    if (facts.made.kind == Five)
        return tr("It makes %1, and wins.").arg(made);
    QStringList all;
    if (facts.blocked.isThreat())
        all << tr("It blocks %1.").arg(name(facts.blocked, rules));
    if (facts.isTooLate && facts.made.isThreat())
        all << tr("It makes %1, but too late.").arg(made);
    else if (facts.made.kind == ForcedFoul)
        all << tr("It makes a four that %1 is forbidden to block: a forced foul.").arg(other);
    else if (facts.made.kind == Unstoppable && facts.awaited)
        all << (Naming::hasStones(rules) ? tr("It threatens a line through %2. The stone there "
                                              "vanishes with the reply, so %1 cannot block it.")
                                         : tr("It threatens a line through %2. The %1 there "
                                              "vanishes with the reply, so %1 cannot block it."))
                   .arg(Naming::hasStones(rules) ? other : SideWords::letter(opponent(facts.mover)),
                        GameWords::cell(*facts.awaited));
    else if (facts.made.kind == Unstoppable)
        all << tr("It makes %1.").arg(made);
    else if (facts.made.isDouble())
        all << tr("It makes %1, and one block is not enough.").arg(made);
    else if (facts.made.kind == Four)
        all << tr("It makes %1, so %2 must block.").arg(made, other);
    else if (facts.made.isThreat())
        all << tr("It makes %1, so %2 must answer.").arg(made, other);
    return sentences(all << consequence(facts));
}

QString ShapeWords::consequence(const MoveFacts& facts)
{
    const QString other = SideWords::name(opponent(facts.mover));
    if (facts.opened)
        return tr("It lets %1 win on top, on %2.").arg(other, GameWords::cell(*facts.opened));
    if (facts.laterWin && !facts.isTooLate && !facts.made.isDouble())
        return tr("It sets up a win on %1, so %2 must not play just below that cell.")
            .arg(GameWords::cell(*facts.laterWin), other);
    return {};
}

QString ShapeWords::shownEffect(const MoveFacts& facts, const Rules& rules)
{
    if (Naming::namesCells(rules))
        return effect(facts, rules);
    if (facts.regions)
        return RegionMoveWords::briefEffect(facts);
    MoveFacts onItsCell = facts;
    onItsCell.awaited = onItsCell.opened = onItsCell.laterWin = std::nullopt;
    const QString other = GameWords::mark(opponent(facts.mover), rules);
    return sentences({effect(onItsCell, rules),
                      facts.opened ? tr("It lets %1 win on top.").arg(other) : QString()});
}

QString ShapeWords::namedAnswer(const MoveFacts& facts, const Rules& rules)
{
    return tr("%1 answers with %2.")
        .arg(GameWords::mark(facts.mover, rules), GameWords::move(facts.move));
}

QString ShapeWords::answer(const MoveFacts& facts, const Rules& rules)
{
    const bool isNamed = Naming::namesCells(rules) || facts.move == passMove;
    return sentences(
        {isNamed ? namedAnswer(facts, rules)
                 : tr("The 1 shows how %1 answers.").arg(GameWords::mark(facts.mover, rules)),
         shownEffect(facts, rules)});
}

QString ShapeWords::spokenAnswer(const MoveFacts& facts, const Rules& rules)
{
    return Naming::namesCells(rules) || facts.move == passMove ? QString()
                                                               : namedAnswer(facts, rules);
}

QString ShapeWords::caption(const MoveFacts& facts, const Rules& rules)
{
    const QString mover = GameWords::mark(facts.mover, rules);
    if (facts.move == passMove)
        return tr("%1 passes.").arg(mover);
    QString done = shownEffect(facts, rules);
    if (done.isEmpty() && facts.made.kind == Formation::Kind::OpenTwo)
        done = tr("It makes %1.").arg(name(facts.made, rules));
    return sentences({Naming::namesCells(rules)
                          ? tr("%1 plays %2.").arg(mover, GameWords::move(facts.move))
                          : tr("%1 plays here.").arg(mover),
                      done});
}

} // namespace noughts
