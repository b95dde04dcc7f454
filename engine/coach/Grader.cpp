#include "engine/coach/Grader.h"

#include "engine/coach/CoachMethods.h"

namespace noughts {
namespace {

using Fault = ReviewedMove::Fault;

/// A lead of more than this is some 99%.
constexpr double decisiveLead = 3.2;

bool isCostly(const ReviewedMove& move, const Assessment& reply)
{
    const Assessment& before = move.before;
    if (reply.seemsLost()) {
        constexpr int shortWin = 5;
        return before.pliesLeft && reply.pliesLeft && before.verdict.value == Value::Win &&
               before.pliesLeft <= shortWin && *reply.pliesLeft + 1 > 2 * *before.pliesLeft;
    }
    if (before.verdict.value == Value::Win) {
        // Against a long win, a move that looks as if it wins too is not worse.
        constexpr int plainWin = 7;
        return !reply.looksHopeless() || before.pliesLeft.value_or(plainWin + 1) <= plainWin;
    }
    if (before.verdict.value == move.valueAfter && move.valueAfter == Value::Draw)
        return false;
    // Far from level, estimates are rough.
    return move.cost() > (move.leadAfter > decisiveLead ? 2 : 1) * costOfMistake;
}

bool isStray(const Board& board, Cell move)
{
    return move != passMove && CoachMethods::of(board.rules()).isStray(board, move);
}

/// Against a four that only a foul blocks, the game ends either way.
bool isNeedlessFoul(const Board& board, const ReviewedMove& move)
{
    return move.move != passMove && board.foulAt(move.move) && move.before.pliesLeft != 2;
}

/// The first that is true of a slip.
std::pair<Fault, Formation> faultOf(const ReviewedMove& slip, const Board& board,
                                    const Assessment& reply, bool ignoresThreat)
{
    if (slip.move != passMove && board.foulAt(slip.move))
        return {Fault::Foul, {}};
    const MoveFacts facts = factsOf(board, slip.move);
    if (facts.losesAtOnce)
        return {Fault::LostAtOnce, {}};
    if (slip.before.verdict.value == Value::Win)
        return {reply.seemsLost() ? Fault::SlowWin : Fault::MissedWin,
                madeBy(board, *slip.before.best)};

    const Board next = after(board, slip.move);
    if (facts.opened)
        return {Fault::AllowedWinOnTop, madeBy(next, *facts.opened)};
    if (const std::vector<MarkRow> threats = CoachMethods::of(board.rules()).threatsOfMover(next);
        ignoresThreat && !threats.empty())
        return {threats.front().isFour() ? Fault::IgnoredFour : Fault::IgnoredThree,
                Formation::of(threats.front())};
    if (slip.before.looksHopeless())
        return {Fault::Hastened, {}};
    if (facts.regions && !facts.regions->endsGame && !facts.isTooLate) {
        if (!facts.regions->destination)
            return {Fault::GaveFreeChoice, {}};
        if (facts.regions->bestReply)
            return {Fault::GaveBoard, {}};
    }
    if (isStray(board, slip.move))
        return {Fault::FarAway, {}};
    if (reply.verdict.value == Value::Win) {
        if (Formation punishment = madeBy(next, reply.best.value_or(passMove));
            punishment.isDouble())
            return {Fault::AllowedDoubleThreat, std::move(punishment)};
        return {Fault::AllowedWin, {}};
    }
    if (facts.made.kind == Formation::Kind::Four)
        return {Fault::IdleFour, facts.made};
    return {Fault::GaveGround, {}};
}

} // namespace

ReviewedMove unjudgedMove(Cell move, const Assessment& before, const Assessment& reply)
{
    return {move,
            ReviewedMove::Grade::Good,
            before,
            reversed(reply.verdict.value),
            1 - reply.chance,
            reply.behind(move).lead()};
}

ReviewedMove gradeMove(const Board& board, Cell move, const Assessment& before,
                       const Assessment& reply, bool isStrict)
{
    ReviewedMove graded = unjudgedMove(move, before, reply);
    const bool isLosingPass = move == passMove && reply.seemsWon() && !board.mustPass();
    if (move == before.best && !(isLosingPass && before.looksHopeless()))
        return graded;
    const bool isProved =
        before.verdict.value != Value::Unknown && graded.valueAfter != Value::Unknown;
    const bool isBlunder = isProved && graded.valueAfter < before.verdict.value;
    const bool isCareless =
        reply.seemsWon() &&
        CoachMethods::of(board.rules()).ignoresThreat(board, move, before.looksHopeless());
    const bool strays =
        graded.cost() > costOfMistake / 3 && !reply.seemsLost() && isStray(board, move);
    // Where every move loses, one is no worse than another unless it plainly gives up.
    const bool isWorse = before.looksHopeless()
                             ? isNeedlessFoul(board, graded)
                             : isBlunder || strays || isStrict || isCostly(graded, reply);
    if (isWorse || isCareless || isLosingPass) {
        graded.grade = isBlunder ? ReviewedMove::Grade::Blunder : ReviewedMove::Grade::Mistake;
        std::tie(graded.fault, graded.formation) = faultOf(graded, board, reply, isCareless);
    }
    return graded;
}

} // namespace noughts
