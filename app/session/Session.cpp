#include "app/session/Session.h"

namespace noughts {

Session::Session(RoundLog& log, std::uint64_t seed) : m_log(log), m_worker(seed)
{
    seatPlayers();
}

Score Session::score() const
{
    const Round& counted = isAside() ? *m_realRound : m_round;
    return m_scoreBefore + counted.contributionTo(counted);
}

Session::State Session::state() const
{
    if (board().isOver() || m_round.resigned != Mark::None)
        return State::Over;
    if (players()[board().toMove()].isRemote)
        return State::Waiting;
    if (players()[board().toMove()].isHuman())
        return State::HumanToMove;
    return m_isPaused || game().canRedo() ? State::Held : State::Thinking;
}

HumanPlayer* Session::humanOnTurn() const
{
    return state() == State::Over ? nullptr
                                  : qobject_cast<HumanPlayer*>(&playerOf(board().toMove()));
}

RemotePlayer* Session::outsiderOnTurn() const
{
    return state() == State::Over ? nullptr
                                  : qobject_cast<RemotePlayer*>(&playerOf(board().toMove()));
}

void Session::resume(Round round)
{
    if (m_isShared)
        return;
    endAside();
    m_scoreBefore = m_log.scoreBefore(round);
    takeUp(std::move(round));
}

void Session::noteHint()
{
    if (m_round.result() != Result::Open)
        m_studiedRound = m_round.id;
    else if (!std::exchange(m_round.hasHints, true))
        publish();
}

void Session::beginAside(Game game, Lineup players)
{
    if (isAside())
        emit asideEnded();
    else
        m_realRound = m_round;
    m_firstPly = players.humanCount() == 1 ? game.cursor() : 0;
    takeUp({std::move(game), std::move(players)});
}

void Session::endAside()
{
    if (!isAside())
        return;
    emit asideEnded();
    m_firstPly = 0;
    takeUp(*std::exchange(m_realRound, std::nullopt));
}

void Session::resumeShared(Round round, Score scoreBefore)
{
    endAside();
    m_isShared = true;
    m_scoreBefore = scoreBefore;
    takeUp(std::move(round));
}

void Session::endSharing(Lineup players)
{
    if (std::exchange(m_isShared, false))
        start(Game(game().rules()), std::move(players));
}

void Session::takeUp(Round round)
{
    m_round = std::move(round);
    m_isPaused = false;
    seatPlayers();
    proceed();
}

void Session::start(Game game, Lineup players)
{
    players.x.alias.clear();
    players.o.alias.clear();
    resume(Round::from(std::move(game), std::move(players)));
}

void Session::nextRound(Game opening)
{
    const bool swaps = m_swapsEachRound && game().length() > 0;
    start(std::move(opening), swaps ? players().swapped() : players());
}

void Session::setPlayers(Lineup players)
{
    if (players == m_round.players || m_isShared)
        return;
    if (m_round.result() != Result::Open && m_round.standing != Round::Standing::Imported) {
        start(Game(game().rules()), std::move(players));
        return;
    }
    m_round.players = std::move(players);
    if (m_round.isReopened && game().canRedo())
        forgetRedo();
    resume(m_round);
}

void Session::rename(Mark mark, const QString& name)
{
    m_round.players[mark].name = name;
    m_round.players[mark].alias.clear();
    publish();
}

void Session::resetScore()
{
    m_log.resetScore(m_round);
    if (m_round.contributionTo(m_round) != Score{})
        m_round.standing = Round::Standing::Cleared;
    m_scoreBefore = {};
    publish();
}

void Session::refreshScore()
{
    m_scoreBefore = m_log.scoreBefore(m_round);
    emit changed();
}

bool Session::stopsAt(int ply) const
{
    return players().humanCount() == 0 || players()[moverAfter(ply)].isHuman();
}

int Session::undoTarget() const
{
    const int ply = game().cursor() - 1;
    return ply < 0 || stopsAt(ply) ? ply : ply - 1;
}

void Session::undo()
{
    if (!canUndo() || m_isShared)
        return;
    m_round.isReopened = true;
    seek(undoTarget());
}

void Session::redo()
{
    const int ply = game().cursor() + 1;
    if (game().canRedo())
        seek(stopsAt(ply) ? ply : ply + 1);
}

void Session::seek(int ply)
{
    if (m_isShared)
        return;
    m_round.game.seek(std::max(ply, m_firstPly));
    if (!game().canRedo())
        m_round.isReopened = false;
    proceed();
}

void Session::moveNow()
{
    if (state() == State::Thinking)
        playerOf(board().toMove()).hurry();
}

void Session::pause()
{
    if (state() != State::Thinking)
        return;
    m_isPaused = true;
    proceed();
}

void Session::playOn()
{
    if (state() != State::Held)
        return;
    m_isPaused = false;
    forgetRedo();
    proceed();
}

void Session::seatPlayers()
{
    for (const Mark mark : {Mark::X, Mark::O}) {
        std::unique_ptr<Player> player;
        if (const auto level = players()[mark].level)
            player = std::make_unique<ComputerPlayer>(*level, m_worker, m_tempo);
        else if (players()[mark].isRemote)
            player = std::make_unique<RemotePlayer>();
        else
            player = std::make_unique<HumanPlayer>();
        connect(player.get(), &Player::moved, this,
                [this, mark](Cell cell) { receiveMove(mark, cell); });
        m_players.at(static_cast<int>(mark)) = std::move(player);
    }
}

void Session::receiveMove(Mark mark, Cell cell)
{
    if (mark != board().toMove())
        return;
    if (const auto refusal = m_round.game.play(cell)) {
        emit moveRefused(cell, *refusal);
        return;
    }
    forgetRedo();
    proceed();
}

/// From here on the round is a new line of play, which counts when it ends.
void Session::forgetRedo()
{
    m_round.game.truncate();
    m_round.isReopened = false;
    m_round.hasHints = m_round.hasHints || m_round.id == m_studiedRound;
    if (std::exchange(m_round.standing, Round::Standing::Scored) == Round::Standing::Imported) {
        m_round.started = QDateTime::currentDateTimeUtc();
        m_round.players.x.alias.clear();
        m_round.players.o.alias.clear();
    }
}

void Session::proceed()
{
    for (const auto& player : m_players)
        player->cancel();
    if (state() != State::Held && state() != State::Over)
        playerOf(board().toMove()).requestMove(board());
    publish();
}

void Session::publish()
{
    if (!isAside())
        m_log.save(m_round);
    emit changed();
}

} // namespace noughts
