#include "app/wording/GameWords.h"

namespace noughts {

QString GameWords::mark(Mark mark)
{
    return mark == Mark::X ? QStringLiteral("X") : QStringLiteral("O");
}

QString GameWords::cell(Cell cell)
{
    return QString::fromStdString(cellName(cell));
}

QString GameWords::level(Level level)
{
    switch (level) {
    case Level::Random:
        return tr("Random");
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
    const QString text =
        rules.isExact() ? tr("Exactly %1 in a row on %2x%3") : tr("%1 in a row on %2x%3");
    return text.arg(rules.winLength()).arg(rules.width()).arg(rules.height());
}

QString GameWords::name(const Lineup& players, Mark mark)
{
    const QString given = players[mark].givenName();
    return given.isEmpty() ? defaultName(players, mark) : given;
}

QString GameWords::defaultName(const Lineup& players, Mark mark)
{
    const Participant& player = players[mark];
    const QString number = QString::number(player.isSecond ? 2 : 1);
    const bool hasTwin = players.x.kind() == players.o.kind();
    if (player.level)
        return hasTwin ? level(*player.level) + u' ' + number : level(*player.level);
    if (player.isRemote)
        return tr("Friend");
    return hasTwin ? tr("Player %1").arg(number) : tr("You");
}

QString GameWords::position(const Board& board)
{
    if (!board.isOver())
        return tr("%1 to move").arg(mark(board.toMove()));
    const Mark winner = winnerOf(board.outcome().result);
    return winner == Mark::None ? tr("It's a draw") : tr("%1 wins").arg(mark(winner));
}

QString GameWords::status(const Session& session)
{
    const Mark mover = session.board().toMove();
    const QString moverName = name(session.players(), mover);
    const Game& game = session.game();
    if (session.isAside())
        return position(session.board());
    if (game.canRedo() && (!session.round().isReopened || session.state() == Session::State::Held))
        return tr("Move %1 of %2").arg(game.cursor()).arg(game.length());
    switch (session.state()) {
    case Session::State::HumanToMove:
        return session.isShared() || isYou(session.players(), mover)
                   ? tr("Your turn")
                   : tr("%1 to move").arg(moverName);
    case Session::State::Waiting:
        return tr("%1 to move").arg(moverName);
    case Session::State::Thinking:
        return tr("%1 is thinking…").arg(moverName);
    case Session::State::Held:
        return tr("Paused");
    case Session::State::Over:
        break;
    }
    if (session.round().standing == Round::Standing::Imported)
        return position(session.board());
    return result(session.players(), session.round().result());
}

QString GameWords::result(const Lineup& players, Result result)
{
    if (result == Result::Open)
        return tr("Unfinished");
    if (result == Result::Draw)
        return tr("It's a draw");
    const Mark winner = winnerOf(result);
    return isYou(players, winner) ? tr("You win!") : tr("%1 wins").arg(name(players, winner));
}

QString GameWords::overline(const Board& board)
{
    const auto run = board.overline();
    if (!run || winnerOf(board.outcome().result) != Mark::None)
        return {};
    return tr("%1 in a row is too long: only exactly %2 wins.")
        .arg(run->length)
        .arg(board.rules().winLength());
}

QString GameWords::lastMove(const Board& board)
{
    if (board.ply() == 0)
        return {};
    return tr("%1 played %2").arg(mark(opponent(board.toMove())), cell(board.moves().back()));
}

bool GameWords::isYou(const Lineup& players, Mark mark)
{
    return players.humanCount() == 1 && players[mark].isHuman() &&
           players[mark].givenName().isEmpty();
}

} // namespace noughts
