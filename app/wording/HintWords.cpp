#include "app/wording/HintWords.h"

#include "app/wording/CoachWords.h"
#include "app/wording/GameWords.h"
#include "app/wording/RegionMoveWords.h"
#include "app/wording/Sentences.h"
#include "app/wording/ShapeWords.h"
#include "ui/words/Naming.h"

namespace noughts {
namespace {

QString rivalIn(const Hint& hint, const Rules& rules)
{
    return GameWords::mark(opponent(hint.facts.mover), rules);
}

} // namespace

HintWords::Advice HintWords::advice(const Hint& hint, const Rules& rules)
{
    const bool namesCells = Naming::namesCells(rules);
    if (hint.move == passMove)
        return {tr("Try a pass"),
                namesCells ? CoachWords::reason(hint, rules) : tr("No other move looks better.")};
    if (namesCells)
        return {tr("Try %1").arg(GameWords::cell(hint.move)),
                CoachWords::explainedReason(hint, rules)};
    return ofSmallBoard(hint, rules);
}

QString HintWords::spoken(const Hint& hint, const Rules& rules)
{
    const auto [title, reason] = advice(hint, rules);
    if (hint.move == passMove || Naming::namesCells(rules))
        return sentences({title + u'.', reason});
    const QString cell = GameWords::cell(hint.move);
    return sentences(
        {rules.traits().layout == Layout::Columns
             ? tr("%1: column %2 (%3).").arg(title, QString::number(hint.move.column + 1), cell)
             : tr("%1: %2.").arg(title, cell),
         reason});
}

HintWords::Advice HintWords::ofSmallBoard(const Hint& hint, const Rules& rules)
{
    const MoveFacts& facts = hint.facts;
    const bool blocks = hint.reason == Hint::Reason::Blocks || facts.blocked.hasFour();
    if (hint.reason == Hint::Reason::Wins)
        return {tr("Win here"),
                facts.regions ? RegionMoveWords::effect(facts) : tr("It completes your line.")};
    if (hint.assessment.looksHopeless() || facts.isTooLate || facts.losesAtOnce)
        return {blocks && !facts.regions ? tr("Block here") : playHere(rules), ofLoss(hint, rules)};
    if (facts.regions)
        return ofRegions(hint, rules);
    if (blocks)
        return {tr("Block here"), tr("%1 is one move from winning.").arg(rivalIn(hint, rules))};
    if (facts.made.kind >= Formation::Kind::DoubleFour)
        return {tr("Set a trap here"), ofTrap(hint, rules)};
    if (hint.assessment.verdict.value == Value::Win)
        return {playHere(rules), ofWin(hint, rules)};
    return ofQuietMove(hint, rules);
}

HintWords::Advice HintWords::ofRegions(const Hint& hint, const Rules& rules)
{
    const RegionFacts::Deed deed = hint.facts.regions->deed;
    QString title = playHere(rules);
    if (deed == RegionFacts::Deed::Wins)
        title = tr("Win this board");
    else if (deed == RegionFacts::Deed::Blocks)
        title = tr("Block here");
    if (hint.assessment.verdict.value == Value::Win)
        return {title, ofWin(hint, rules)};
    if (hint.tempting)
        return {title, RegionMoveWords::briefTemptation(*hint.tempting)};
    const RegionFacts& regions = *hint.facts.regions;
    const bool onlyGives = deed == RegionFacts::Deed::None && !regions.endsGame &&
                           (!regions.destination || regions.bestReply);
    return {title, onlyGives ? tr("No other move looks better.")
                             : RegionMoveWords::briefEffect(hint.facts)};
}

HintWords::Advice HintWords::ofQuietMove(const Hint& hint, const Rules& rules)
{
    using enum Hint::Reason;
    const QString rival = rivalIn(hint, rules);
    switch (hint.reason) {
    case StopsFork:
        return {tr("Stop a trap here"), tr("%1 is about to make two ways to win.").arg(rival)};
    case StopsForkByThreat:
        return {tr("Attack here"),
                tr("%1 must block you, and has no time to set a trap.").arg(rival)};
    case PreparesFork:
        return {playHere(rules), tr("It gets you ready to set a trap.")};
    case Centre:
        return {tr("Take the centre"),
                tr("More lines go through it than through any other square.")};
    case OppositeCorner:
    case Corner:
        return {tr("Take this corner"),
                tr("Three lines go through a corner, and only two through a side.")};
    case Side:
        return {tr("Take this side"), tr("No other square does better now.")};
    case OnlySafeCell:
        return {playHere(rules), tr("Every other move loses at once.")};
    case OnlyDraw:
        return {playHere(rules), tr("It is the only safe move.")};
    default:
        return {playHere(rules), ofShapes(hint, rules)};
    }
}

QString HintWords::playHere(const Rules& rules)
{
    return rules.traits().layout == Layout::Columns ? tr("Drop it here") : tr("Play here");
}

QString HintWords::ofTrap(const Hint& hint, const Rules& rules)
{
    const Formation::Kind kind = hint.facts.made.kind;
    if (kind == Formation::Kind::StackedFours)
        return tr("If %1 blocks it, you win on top.").arg(rivalIn(hint, rules));
    return (kind >= Formation::Kind::Unstoppable
                ? tr("%1 cannot stop you from winning on your next move.")
                : tr("It makes two ways to win, and %1 can block only one."))
        .arg(rivalIn(hint, rules));
}

QString HintWords::ofWin(const Hint& hint, const Rules& rules)
{
    const auto plies = hint.assessment.verdict.plies;
    return (plies ? tr("You can win in %n move(s), whatever %1 does.", nullptr, (*plies + 1) / 2)
                  : tr("From here you can win, whatever %1 does."))
        .arg(rivalIn(hint, rules));
}

QString HintWords::ofLoss(const Hint& hint, const Rules& rules)
{
    if (hint.facts.losesAtOnce || hint.facts.isFoul)
        return tr("No safe move is left, but there is always another round.");
    QString text = tr("%1 looks well ahead, but may still slip.");
    if (hint.facts.isTooLate)
        text = tr("%1 can still win on the next move, but may not see it.");
    else if (hint.assessment.verdict.value == Value::Loss)
        text = tr("%1 has a way to win, but may not find it.");
    return text.arg(rivalIn(hint, rules));
}

QString HintWords::ofShapes(const Hint& hint, const Rules& rules)
{
    const MoveFacts& facts = hint.facts;
    const QString rival = rivalIn(hint, rules);
    if (facts.made.hasFour())
        return tr("You threaten to win, so %1 must block.").arg(rival);
    if (facts.blocked.isThreat())
        return tr("It blocks %1.").arg(ShapeWords::name(facts.blocked, rules));
    if (!hint.traps.empty())
        return tr("Another column would let %1 win on top of your disc.").arg(rival);
    if (facts.laterWin)
        return tr("It sets up a win for when a column has filled higher.");
    if (hint.reason < Hint::Reason::OnlySafeCell)
        return CoachWords::ofOpenLines(hint);
    return hint.assessment.verdict.value == Value::Draw
               ? tr("It is safe: %1 cannot force a win after it.").arg(rival)
               : tr("No other move looks better.");
}

} // namespace noughts
