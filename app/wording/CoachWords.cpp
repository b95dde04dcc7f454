#include "app/wording/CoachWords.h"

#include "app/wording/GameWords.h"
#include "app/wording/RegionMoveWords.h"
#include "app/wording/Sentences.h"
#include "app/wording/ShapeWords.h"

namespace noughts {
namespace {

/// The winner's moves, which is how players count.
int movesOf(int plies)
{
    return (plies + 1) / 2;
}

} // namespace

QString CoachWords::reason(const Hint& hint, const Rules& rules)
{
    QStringList all{ofMove(hint, rules)};
    if (hint.tempting)
        all << RegionMoveWords::temptation(*hint.tempting);
    for (const Cell trap : hint.traps)
        all << tr("Playing %1 lets %2 win on top.")
                   .arg(GameWords::cell(trap), GameWords::mark(opponent(hint.facts.mover), rules));
    return sentences(all);
}

QString CoachWords::explainedReason(const Hint& hint, const Rules& rules)
{
    QString text = reason(hint, rules);
    if (!namesShapes(rules))
        return text;
    const Continuation& win = hint.forcedWin;
    QStringList all{text};
    for (const Formation& shape : {hint.facts.blocked, hint.facts.made, hint.denied,
                                   win.moves.empty() ? Formation() : win.moves.front().made}) {
        if (text.contains(ShapeWords::name(shape, rules)) ||
            (shape.kind == Formation::Kind::OpenTwo && text.contains(ofOpenTwos(shape))))
            all << ShapeWords::meaning(shape.kind);
    }
    if (text.contains(ShapeWords::name(win.kind, rules)))
        all << ShapeWords::meaning(win.kind);
    all.removeDuplicates();
    return sentences(all);
}

QString CoachWords::ofMove(const Hint& hint, const Rules& rules)
{
    QString plain = plainReason(hint, rules);
    const Assessment& now = hint.assessment;
    if (hint.reason == Hint::Reason::CannotBlock || hint.reason == Hint::Reason::Wins)
        return plain;
    if (now.looksHopeless())
        return ofLoss(hint, rules);
    if (now.verdict.value == Value::Win && hint.reason != Hint::Reason::Forks)
        return ofWin(hint, rules);
    return plain.isEmpty() ? ofShapes(hint, rules) : plain;
}

QString CoachWords::plainReason(const Hint& hint, const Rules& rules)
{
    using enum Hint::Reason;
    if (namesShapes(rules) && hint.reason != Wins && hint.reason < CannotBlock)
        return {};
    switch (hint.reason) {
    case Wins:
        return hint.facts.regions ? RegionMoveWords::effect(hint.facts)
                                  : tr("It completes your line and wins.");
    case Blocks:
        return tr("It blocks a line that is about to be completed.");
    case Forks:
        return tr("It makes two threats at once, and only one can be blocked.");
    case StopsFork:
        return tr("It stops your opponent from making two threats at once.");
    case StopsForkByThreat:
        return tr(
            "Your opponent is ready to make two threats at once, but must answer this one first.");
    case PreparesFork:
        return tr("It gets you ready to make two threats at once.");
    case CannotBlock:
        return tr("Nothing helps: the only cell that blocks %2's four is forbidden to %1.")
            .arg(GameWords::mark(Mark::X, rules), GameWords::mark(Mark::O, rules));
    case Passes:
        return tr("No mark looks better than a pass. Two passes in a row draw.");
    case OnlySafeCell:
        return tr("Every other cell loses at once.");
    case OnlyDraw:
        return tr("It is the only move that keeps the draw.");
    case KeepsDraw:
        return tr("It keeps the draw, whatever the reply.");
    case Centre:
        return tr("The centre lies on more lines than any other cell.");
    case OppositeCorner:
        return tr("It is the corner opposite your opponent's.");
    case Corner:
        return tr("A corner lies on three lines, and a side on only two.");
    case Side:
        return tr("No centre or corner does better here, so take a side.");
    default:
        return {};
    }
}

QString CoachWords::ofWin(const Hint& hint, const Rules& rules)
{
    const Verdict& verdict = hint.assessment.verdict;
    QStringList all{ShapeWords::effect(hint.facts, rules)};
    if (verdict.plies)
        all << tr("It forces a win in %n move(s), whatever the reply.", nullptr,
                  movesOf(*verdict.plies));
    else if (verdict.mostPlies)
        all << tr("It forces a win in at most %n move(s), whatever the reply.", nullptr,
                  movesOf(*verdict.mostPlies));
    else
        all << tr("It forces a win, whatever the reply.");
    if (hint.forcedWin.kind != WinKind::Other && namesShapes(rules) && !hint.facts.made.isDouble())
        all << tr("It begins %1.").arg(ShapeWords::name(hint.forcedWin.kind, rules));
    return sentences(all);
}

QString CoachWords::ofLoss(const Hint& hint, const Rules& rules)
{
    const bool isProved = hint.assessment.verdict.value == Value::Loss;
    QStringList all{hint.reason == Hint::Reason::Blocks || hint.reason == Hint::Reason::OnlySafeCell
                        ? plainReason(hint, rules)
                        : QString()};
    if (hint.forcedWin.moves.empty() && all.last().isEmpty())
        all << ofShapes(hint, rules);
    all << (isProved ? tr("Against best play, this game is lost.") : tr("This game looks lost."));
    if (!hint.forcedWin.moves.empty()) {
        const MoveFacts& threat = hint.forcedWin.moves.front();
        const bool isAtHand =
            threat.made.isDouble() && threat.made.kind != Formation::Kind::ForcedFoul;
        all << (isAtHand ? tr("Even after this move, %1 can make %2 on %3.")
                         : tr("Even after this move, %1 has %2, beginning on %3."))
                   .arg(GameWords::mark(threat.mover, rules),
                        isAtHand ? ShapeWords::name(threat.made, rules)
                                 : ShapeWords::name(hint.forcedWin.kind, rules),
                        GameWords::move(threat.move));
    }
    return sentences(all);
}

QString CoachWords::ofShapes(const Hint& hint, const Rules& rules)
{
    const QString other = GameWords::mark(opponent(hint.facts.mover), rules);
    QStringList all{ShapeWords::effect(hint.facts, rules)};
    if (hint.forcedWin.winner == opponent(hint.facts.mover)) {
        const QString threat =
            tr("%1 threatens %2, beginning on %3, and this looks the best answer.")
                .arg(other, ShapeWords::name(hint.forcedWin.kind, rules),
                     GameWords::move(hint.forcedWin.moves.front().move));
        return sentences(QStringList{threat} + all);
    }
    const Formation& made = hint.facts.made;
    if (made.kind == Formation::Kind::OpenTwo)
        all << ofOpenTwos(made);
    if (hint.deniesSomething() && !hint.facts.blocked.isThreat())
        all << tr("It takes the cell where %1 would make %2.")
                   .arg(other, ShapeWords::name(hint.denied, rules));
    if (QString text = sentences(all); !text.isEmpty())
        return text;
    if (hint.reason < Hint::Reason::OnlySafeCell)
        return ofOpenLines(hint);
    return hint.assessment.looksHopeless()
               ? QString()
               : tr("Nothing is proved here, but no other move looks better.");
}

QString CoachWords::ofOpenTwos(const Formation& made)
{
    return made.rows.size() > 1 ? tr("It makes open twos, from which threes can grow.")
                                : tr("It makes an open two, from which a three can grow.");
}

QString CoachWords::ofOpenLines(const Hint& hint)
{
    const auto own = std::ranges::count(hint.rows, hint.facts.mover, &MarkRow::mark);
    const auto others = std::ssize(hint.rows) - own;
    if (own > 0 && others > 0)
        return tr("It adds to a line of yours, and gets in the way of your opponent's.");
    if (own > 0)
        return tr("It adds to a line that you can still complete.");
    if (others > 0)
        return tr("It gets in the way of your opponent's lines.");
    return hint.reason == Hint::Reason::MostLines && hint.count == 0
               ? tr("No line can be completed any more, so any cell will do.")
               : tr("It has room around it for new lines.");
}

QString CoachWords::value(const MoveValue& move)
{
    if (move.value == Value::Unknown)
        return tr("About %1%").arg(qRound(100 * move.chance));
    if (move.value == Value::Draw)
        return tr("Draw");
    if (!move.plies)
        return move.value == Value::Win ? tr("Win") : tr("Loss");
    return (move.value == Value::Win ? tr("Win in %1") : tr("Loss in %1"))
        .arg(movesOf(*move.plies));
}

QString CoachWords::shortValue(const MoveValue& move)
{
    if (move.value == Value::Unknown)
        return QString::number(qRound(100 * move.chance));
    if (move.value == Value::Draw)
        return tr("D", "one letter for a draw");
    return (move.value == Value::Win ? tr("W", "one letter for a win")
                                     : tr("L", "one letter for a loss")) +
           (move.plies ? QString::number(movesOf(*move.plies)) : QString());
}

QString CoachWords::valuesKey(const Board& board)
{
    // Larger cells have room for "Win in 3", and every value there is proved.
    constexpr int mostLargeCells = 9;
    const Rules& rules = board.rules();
    return (rules.cellCount() <= mostLargeCells
                ? tr("Each square shows how best play ends if %1 plays there.")
                : tr("For %1: W3 wins in 3 moves, L2 loses in 2, D draws, and 54 is a 54% chance."))
        .arg(GameWords::mark(board.toMove(), rules));
}

QString CoachWords::task(const Board& board, int plies)
{
    return tr("%1 to play and win in %n move(s).", nullptr, movesOf(plies))
        .arg(GameWords::mark(board.toMove(), board.rules()));
}

QString CoachWords::task(const Puzzle& puzzle)
{
    const Board& board = puzzle.game.board();
    const QString mark = GameWords::mark(board.toMove(), board.rules());
    // That the others lose is proved, but not always that this one holds.
    if (!puzzle.asksForWin())
        return tr("%1 to play. Only one move can hold.").arg(mark);
    if (puzzle.theme == Puzzle::Theme::WinByFours)
        return tr("%1 to play and win by fours: one four after another.").arg(mark);
    if (puzzle.theme == Puzzle::Theme::ForcedFoul)
        return tr("%1 to play and win by forcing a foul.").arg(mark);
    if (const auto plies = puzzle.assessment.verdict.plies)
        return task(board, *plies);
    return puzzle.solution.kind == WinKind::Threats
               ? tr("%1 to play and win by one threat after another.").arg(mark)
               : tr("%1 to play and win.").arg(mark);
}

QString CoachWords::theme(Puzzle::Theme theme, const Rules& rules)
{
    using enum Puzzle::Theme;
    switch (theme) {
    case QuickWin:
        return tr("Quick Wins");
    case WinByFours:
        return tr("Wins by Fours");
    case LongWin:
        return std::ranges::count(themesFor(rules), WinByFours) > 0 ? tr("Wins by Threats")
                                                                    : tr("Long Wins");
    case Defence:
        return tr("Defence");
    case ForcedFoul:
        return tr("Forced Fouls");
    case OwnMistake:
    case Stated:
        break;
    }
    return tr("My Mistakes");
}

QString CoachWords::noPuzzle(const Rules& rules)
{
    return tr("No such puzzle was found for \"%1\". These rules may have none.")
        .arg(GameWords::rules(rules));
}

} // namespace noughts
