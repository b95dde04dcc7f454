#include "app/wording/GameWords.h"

#include "app/session/Engines.h"
#include "app/wording/OpeningWords.h"
#include "engine/games/rows/RowRules.h"
#include "ui/words/CharacterWords.h"
#include "ui/words/Naming.h"
#include "ui/words/RegionWords.h"
#include "ui/words/VariantWords.h"

namespace noughts {
namespace {

/// `pattern` has places for the win length, the width and the height.
QString sizeText(const Rules& rules, const VariantWords& game, const QString& pattern)
{
    if (game.hasFixedLength)
        return QString("%1x%2").arg(rules.width()).arg(rules.height());
    return pattern.arg(rules.winLength()).arg(rules.width()).arg(rules.height());
}

} // namespace

QString GameWords::cell(Cell cell)
{
    return QString::fromStdString(cellName(cell));
}

QString GameWords::move(Cell cell)
{
    return cell == passMove ? tr("a pass") : GameWords::cell(cell);
}

QString GameWords::level(Level level, const Terms& terms)
{
    return Naming::hasFaces(terms) && CharacterWords::exists(level) ? CharacterWords::name(level)
                                                                    : plainLevel(level);
}

QString GameWords::plainLevel(Level level)
{
    switch (level) {
    case Level::Random:
        return tr("Random");
    case Level::Beginner:
        return tr("Beginner");
    case Level::Learner:
        return tr("Learner");
    case Level::Easy:
        return tr("Easy");
    case Level::Novice:
        return tr("Novice");
    case Level::Medium:
        return tr("Medium");
    case Level::Hard:
        return tr("Hard");
    case Level::Expert:
        return tr("Expert");
    case Level::Master:
        return tr("Master");
    case Level::Champion:
        return tr("Champion");
    case Level::Best:
        return tr("Best");
    case Level::Mcts:
        break;
    }
    return tr("Monte Carlo");
}

QString GameWords::rules(const Rules& rules)
{
    const VariantWords game = VariantWords::of(rules.referee());
    return game.title.arg(sizeText(rules, game,
                                   rules.isExact() ? tr("Exactly %1 in a row on %2x%3")
                                                   : tr("%1 in a row on %2x%3")));
}

QString GameWords::board(const Rules& rules)
{
    const VariantWords game = VariantWords::of(rules.referee());
    return game.shortTitle.arg(
        sizeText(rules, game,
                 rules.isExact() ? tr("%2x%3, exactly %1 in a row") : tr("%2x%3, %1 in a row")));
}

QString GameWords::ruleOf(const Rules& rules)
{
    if (rules.isOf(renjuReferee()))
        return VariantWords::renjuRule(rules);
    return rules.isOf(plainReferee()) ? QString() : VariantWords::of(rules.referee()).rule;
}

QString GameWords::clock(const TimeControl& control)
{
    using Seconds = std::chrono::duration<double>;
    const double seconds = Seconds(control.time).count();
    if (control.isPerMove)
        return tr("%L1 s for each move").arg(seconds);
    if (control.increment.count() == 0)
        return tr("%L1 min").arg(seconds / 60);
    return tr("%L1 min + %L2 s a move").arg(seconds / 60).arg(Seconds(control.increment).count());
}

QString GameWords::terms(const Terms& terms)
{
    QStringList parts{rules(terms.rules), OpeningWords::name(terms.opening),
                      terms.clock.isOn() ? clock(terms.clock) : QString()};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString GameWords::time(std::chrono::milliseconds left)
{
    const qint64 seconds = std::chrono::floor<std::chrono::seconds>(left).count();
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
}

QString GameWords::lowTime(Mark side, const Rules& rules)
{
    return tr("%1 is running out of time.").arg(mark(side, rules));
}

QString GameWords::foul(Foul::Kind kind)
{
    return QStringList{tr("six or more in a row"), tr("a double four"), tr("a double three")}.at(
        static_cast<int>(kind));
}

QString GameWords::pairing(const QString& first, const QString& second)
{
    return tr("%1 against %2").arg(first, second);
}

QString GameWords::name(const Lineup& players, Mark mark, const Terms& terms)
{
    const QString given = players[mark].givenName();
    return given.isEmpty() ? defaultName(players, mark, terms) : given;
}

QString GameWords::name(const Round& round, Mark mark)
{
    return name(round.players, mark, round.contest.terms());
}

QString GameWords::plainName(const Lineup& players, Mark mark)
{
    const Participant& player = players[mark];
    if (QString given = player.givenName(); !given.isEmpty())
        return given;
    return nameInLineup(players, mark, player.level ? plainLevel(*player.level) : QString());
}

QString GameWords::defaultName(const Lineup& players, Mark mark, const Terms& terms)
{
    const Participant& player = players[mark];
    return nameInLineup(players, mark, player.level ? level(*player.level, terms) : QString());
}

QString GameWords::nameInLineup(const Lineup& players, Mark mark, const QString& levelName)
{
    const Participant& player = players[mark];
    const QString number = QString::number(player.tag.isEmpty() ? 1 : 2);
    const bool hasTwin = players.x.kind() == players.o.kind();
    if (player.level)
        return hasTwin ? levelName + u' ' + number : levelName;
    if (!player.program.isEmpty())
        return Engines::nameOf(player.program) + (hasTwin ? u' ' + number : QString());
    if (player.isRemote)
        return tr("Friend");
    return hasTwin || !player.tag.isEmpty() ? tr("Player %1").arg(number) : tr("You");
}

QString GameWords::position(const Board& board)
{
    return board.isOver() ? ending(Ending::of(board), board.rules())
                          : tr("%1 to move").arg(mark(board.toMove(), board.rules()));
}

QString GameWords::status(const Table& table, const Round& round)
{
    return status(table.state(), table.contest(), round);
}

QString GameWords::status(const Round& round)
{
    using enum Table::State;
    const Table::State state =
        round.players[round.contest.actor()].isHuman() ? HumanToMove : RemoteToMove;
    return status(round.ending().isOver() ? Over : state, round.contest, round);
}

QString GameWords::status(Table::State state, const Contest& contest, const Round& round)
{
    const Lineup& players = round.players;
    const Mark mover = contest.actor();
    const bool isChoosing = contest.opening.phase() == Opening::Phase::Choosing;
    switch (state) {
    case Table::State::HumanToMove:
        if (players.hasRemote() || isYou(players, mover))
            return isChoosing ? tr("Choose a side") : tr("Your turn");
        [[fallthrough]];
    case Table::State::RemoteToMove:
        return (isChoosing ? tr("%1 to choose") : tr("%1 to move")).arg(name(round, mover));
    case Table::State::Thinking:
        return tr("%1 is thinking…").arg(name(round, mover));
    case Table::State::Held:
        return tr("Paused");
    case Table::State::Over:
        break;
    }
    return round.standing == Round::Standing::Imported
               ? ending(contest.ending(), contest.game.rules())
               : result(round, contest.ending().result);
}

QString GameWords::ending(const Ending& ending, const Rules& rules)
{
    switch (ending.reason) {
    case Ending::Reason::Line:
        return tr("%1 wins").arg(mark(winnerOf(ending.result), rules));
    case Ending::Reason::FullBoard:
    case Ending::Reason::Agreement:
    case Ending::Reason::Passes:
    case Ending::Reason::Repetition:
    case Ending::Reason::Length:
        return tr("It's a draw");
    case Ending::Reason::Resignation:
        return tr("%1 resigned").arg(mark(ending.loser(), rules));
    case Ending::Reason::Forfeit:
        return tr("%1 forfeited").arg(mark(ending.loser(), rules));
    case Ending::Reason::Timeout:
        return tr("%1 ran out of time").arg(mark(ending.loser(), rules));
    case Ending::Reason::Closed:
    case Ending::Reason::Unstated:
        return ending.result == Result::Draw
                   ? tr("It's a draw")
                   : tr("%1 wins").arg(mark(winnerOf(ending.result), rules));
    case Ending::Reason::Foul:
        return tr("%1 lost by a foul").arg(mark(Mark::X, rules));
    case Ending::Reason::None:
        break;
    }
    return tr("Unfinished");
}

QString GameWords::reason(const Ending& ending, const Board& board)
{
    using enum Ending::Reason;
    if (ending.reason == Foul)
        return tr("%1 made %2, which is forbidden")
            .arg(mark(Mark::X, board.rules()), foul(board.outcome().foul->kind));
    if (ending.reason == Agreement)
        return tr("Both sides agreed");
    if (ending.reason == Passes)
        return tr("Both sides passed");
    if (ending.reason == Repetition)
        return tr("The same position came about for the third time");
    if (ending.reason == Length)
        return tr("The game reached %L1 moves").arg(Rules::maxPlies);
    if (ending.reason == Closed)
        return countOfRegions(board);
    if (ending.reason == Line && board.hasLosingLine())
        return tr("%1 made a line, which loses").arg(mark(ending.loser(), board.rules()));
    return ending.reason == Line || ending.reason == Unstated || ending.loser() == Mark::None
               ? QString()
               : GameWords::ending(ending, board.rules());
}

QString GameWords::countOfRegions(const Board& board)
{
    Score won;
    for (const Region& region : board.regions())
        won = won + Score::of(region.result);
    const Mark winner = winnerOf(board.outcome().result);
    if (winner == Mark::None)
        return tr("No board is left, and nobody has three in a row: X has won %1, and O %2")
            .arg(won.x)
            .arg(won.o);
    return tr("No board is left, and %1 has won more of them: %2")
        .arg(SideWords::letter(winner), wins(won, winner));
}

QString GameWords::practice()
{
    return tr("Practice: this round counts for nobody.");
}

QString GameWords::result(const Round& round, Result result)
{
    if (result == Result::Open)
        return tr("Unfinished");
    if (result == Result::Draw)
        return tr("It's a draw");
    const Mark winner = winnerOf(result);
    return isYou(round.players, winner) ? tr("You win!") : tr("%1 wins").arg(name(round, winner));
}

QString GameWords::wins(const Score& score, Mark side)
{
    return QString("%1–%2").arg(score.winsOf(side)).arg(score.winsOf(opponent(side)));
}

QString GameWords::matchResult(const Round& round, Mark winner, const Score& score)
{
    return isYou(round.players, winner)
               ? tr("You win the match %1!").arg(wins(score, winner))
               : tr("%1 wins the match %2").arg(name(round, winner), wins(score, winner));
}

QString GameWords::remark(const Board& board)
{
    if (board.followsPass() && !board.isOver())
        return tr("After a pass, another draws the game.");
    if (const auto oldest = board.nextToVanish())
        return Naming::hasStones(board.rules())
                   ? tr("The stone on %1 vanishes next.").arg(cell(*oldest))
                   : tr("The %1 on %2 vanishes next.")
                         .arg(SideWords::letter(board.toMove()), cell(*oldest));
    if (QString due = RegionWords::due(board); !due.isEmpty())
        return due;
    if (board.blockedRow() && winnerOf(board.outcome().result) == Mark::None)
        return tr("A row that is blocked at both ends does not win.");
    const auto run = board.overline();
    if (!run || winnerOf(board.outcome().result) != Mark::None)
        return {};
    return tr("%1 in a row is too long: only exactly %2 wins.")
        .arg(run->length)
        .arg(board.rules().winLength());
}

QString GameWords::remark(const Contest& contest)
{
    return contest.declared.isOver() ? QString() : remark(contest.board());
}

QString GameWords::lastMove(const Board& board)
{
    if (board.ply() == 0)
        return {};
    const QString mover = mark(opponent(board.toMove()), board.rules());
    if (board.followsPass())
        return tr("%1 passed").arg(mover);
    return tr("%1 played %2").arg(mover, cell(board.moves().back()));
}

bool GameWords::isYou(const Lineup& players, Mark mark)
{
    return players.humanCount() == 1 && players[mark].isHuman() && players[mark].tag.isEmpty() &&
           players[mark].givenName().isEmpty();
}

} // namespace noughts
