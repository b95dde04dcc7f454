#pragma once

#include "app/session/ComputerPlayer.h"
#include "app/session/HumanPlayer.h"
#include "app/session/RemotePlayer.h"
#include "app/session/RoundLog.h"

namespace noughts {

/// The one referee: it holds the current round, asks each player in turn, and logs every change.
/// The window and the terminal are two displays of it.
class Session final : public QObject {
    Q_OBJECT

public:
    enum class State {
        HumanToMove,
        Thinking,
        /// Someone outside the session is to move.
        Waiting,
        /// It is a computer's turn, but play is paused or an earlier position is shown.
        Held,
        Over,
    };

    /// Nothing is played until resume() or start(). The log must outlive the session.
    Session(RoundLog& log, std::uint64_t seed);

    const Round& round() const { return m_round; }
    const Game& game() const { return m_round.game; }
    const Board& board() const { return m_round.game.board(); }
    const Lineup& players() const { return m_round.players; }
    Score score() const;
    State state() const;
    /// Null unless a person is to move.
    HumanPlayer* humanOnTurn() const;
    RemotePlayer* outsiderOnTurn() const;

    /// Applies from the next time that a computer is asked.
    Tempo& tempo() { return m_tempo; }
    void setSwapsEachRound(bool swaps) { m_swapsEachRound = swaps; }

    void resume(Round round);
    /// Begins a round from this position.
    void start(Game game, Lineup players);
    /// Begins the next round from this position, changing sides if that is wanted.
    void nextRound(Game opening);
    void nextRound() { nextRound(Game(game().rules())); }
    /// The new players take over an open round. A finished one stays with those who played it.
    void setPlayers(Lineup players);
    void rename(Mark mark, const QString& name);
    void resetScore();
    /// Derives the score again, after the log has been changed by someone else.
    void refreshScore();

    /// Against a computer, these go from one of the person's turns to another.
    bool canUndo() const { return undoTarget() >= m_firstPly; }
    void undo();
    void redo();
    /// Shows an earlier or later position, and takes nothing back.
    void seek(int ply);

    /// Marks the round as played with the coach's help: if it is finished, only once it is played
    /// on.
    void noteHint();

    /// Sets the round aside, unharmed, for a game that is neither logged nor scored.
    void beginAside(Game game, Lineup players);
    void endAside();
    bool isAside() const { return m_realRound.has_value(); }

    /// While a round is shared over the network, its score is the match's, and only a move or
    /// resumeShared() changes it.
    void resumeShared(Round round, Score scoreBefore);
    /// Begins a round of one's own again.
    void endSharing(Lineup players);
    bool isShared() const { return m_isShared; }

    void moveNow();
    void pause();
    /// Lets a computer that is held move from the position shown.
    void playOn();

signals:
    /// Anything above that can be read may have changed.
    void changed();
    /// Just before the change that it brings.
    void asideEnded();
    void moveRefused(noughts::Cell cell, noughts::Refusal refusal);

private:
    Player& playerOf(Mark mark) const { return *m_players.at(static_cast<int>(mark)); }
    bool stopsAt(int ply) const;
    int undoTarget() const;
    void takeUp(Round round);
    void seatPlayers();
    void receiveMove(Mark mark, Cell cell);
    void forgetRedo();
    void proceed();
    void publish();

    RoundLog& m_log;
    Round m_round;
    std::optional<Round> m_realRound;
    /// Where the game aside began. Nothing goes back past it in an exercise.
    int m_firstPly = 0;
    /// The last round that the coach was asked about after its end.
    QUuid m_studiedRound;
    bool m_isShared = false;
    Score m_scoreBefore;
    Tempo m_tempo;
    bool m_swapsEachRound = false;
    bool m_isPaused = false;
    SearchWorker m_worker;
    /// After the worker, so that their searches are stopped before its thread is joined.
    std::array<std::unique_ptr<Player>, 2> m_players;
};

} // namespace noughts
