#include "app/session/GomocupText.h"

#include "engine/games/rows/RowRules.h"

#include <QRegularExpression>

namespace noughts::gomocupText {
namespace {
/// The cells of X and of O, each in the order in which they were placed, with any passes that
/// needsPass() means.
std::array<QList<Cell>, 2> turnsBySide(const Board& board)
{
    std::array<QList<Cell>, 2> turns;
    for (const Cell move : movesFromEmpty(board)) {
        if (move != passMove)
            turns.at(static_cast<int>(board.at(move))) << move;
    }
    if (board.rules().isOf(renjuReferee())) {
        auto& [x, o] = turns;
        const int leadOfX = board.toMove() == Mark::O ? 1 : 0;
        while (x.size() != o.size() + leadOfX)
            (x.size() < o.size() + leadOfX ? x : o) << passMove;
    } else if (QList<Cell>& theirs = turns.at(static_cast<int>(opponent(board.toMove())));
               theirs.isEmpty() && board.markCount() > 0) {
        // Colours do not matter here, as long as the last line is the opponent's.
        theirs << passMove;
    }
    return turns;
}

} // namespace

QStringList introduction(const Terms& terms, const Limits& limits,
                         std::chrono::milliseconds timeForTurn)
{
    const auto& [rules, opening, clock] = terms;
    const int rule = static_cast<int>(rules.isExact()) + (rules.isOf(renjuReferee()) ? 4 : 0) +
                     (rules.isOf(caroReferee()) ? 8 : 0);
    QStringList lines{
        QString("INFO timeout_turn %1").arg(timeForTurn.count()),
        QString("INFO timeout_match %1").arg(clock.isPerMove ? 0 : clock.time.count()),
        "INFO time_left 2147483647",
        QString("INFO max_memory %1").arg(limits.memory),
        QString("INFO rule %1").arg(rule),
        QString("INFO thread_num %1").arg(limits.threads)};
    if (clock.increment.count() > 0)
        lines << QString("INFO time_increment %1").arg(clock.increment.count());
    if (limits.nodes)
        lines << QString("INFO max_node %1").arg(*limits.nodes);
    if (rules.winLength() != 5)
        lines << QString("INFO win_length %1").arg(rules.winLength());
    return lines << (rules.width() == rules.height()
                         ? QString("START %1").arg(rules.width())
                         : QString("RECTSTART %1,%2").arg(rules.width()).arg(rules.height()));
}

QString cell(Cell cell, const Rules& rules)
{
    return cell == passMove ? "-1,-1"
                            : QString("%1,%2").arg(cell.column).arg(rules.height() - 1 - cell.row);
}

bool needsPass(const Board& board)
{
    return std::ranges::any_of(turnsBySide(board),
                               [](const QList<Cell>& turns) { return turns.contains(passMove); });
}

QStringList question(const Contest& contest, const Dialect& dialect)
{
    const Board& board = contest.board();
    QStringList lines;
    const auto stone = [&](Cell move, Mark side) {
        return cell(move, board.rules()) + (side == board.toMove() ? ",1" : ",2");
    };
    if (!contest.opening.isDone()) {
        for (const Cell move : board.moves())
            lines << (dialect.hasOwnersInSwap2 ? stone(move, board.at(move))
                                               : cell(move, board.rules()));
        return QStringList{"SWAP2BOARD"} + lines << "DONE";
    }
    // From the last line back, so that a side's spare marks come first.
    auto turns = turnsBySide(board);
    for (Mark side = opponent(board.toMove()); !turns[0].isEmpty() || !turns[1].isEmpty();
         side = opponent(side)) {
        QList<Cell>& left = turns.at(static_cast<int>(side));
        if (left.isEmpty())
            continue;
        if (const Cell move = left.takeLast(); move != passMove || dialect.hasPasses)
            lines.prepend(stone(move, side));
    }
    return lines.isEmpty() ? QStringList{"BEGIN"} : QStringList{"BOARD"} + lines << "DONE";
}

QList<Action> actionsIn(const QString& answer, const Contest& contest)
{
    static const QRegularExpression move(R"((-?\d+) *, *(-?\d+))");
    const Board& board = contest.board();
    QList<Action> actions;
    for (const QRegularExpressionMatch& match : move.globalMatch(answer)) {
        const auto number = [&](int part) { return match.captured(part).left(4).toInt(); };
        const bool passes = number(1) == -1 && number(2) == -1;
        actions << Action::moving(passes ? passMove
                                         : Cell{number(1), board.rules().height() - 1 - number(2)});
    }
    const Opening::Phase phase = contest.opening.phase();
    if (phase == Opening::Phase::Choosing && answer == "SWAP")
        return {{.step = Step::taking(opponent(board.toMove()))}};
    if (phase == Opening::Phase::Choosing && actions.size() == 2)
        return QList<Action>{{.step = {Step::Kind::AddTwo}}} + actions;
    return actions.size() == (phase == Opening::Phase::Placing ? 3 : 1) ? actions : QList<Action>();
}

} // namespace noughts::gomocupText
