#pragma once

#include "app/session/EngineProcess.h"
#include "app/session/GomocupText.h"
#include "app/session/PlannedActions.h"
#include "app/session/Tempo.h"

#include <QTimer>

namespace noughts {

/// A Gomocup program, run for one game: the manager's side of the protocol. It fails if it ends,
/// floods, takes too long or breaks the rules. It also fails if it cannot be told of the rules or
/// the position, but never forfeits for that.
class EnginePlayer final : public Player {
    Q_OBJECT

public:
    enum class OnFailure {
        Forfeit,
        /// It only says so, and is started afresh for its next turn.
        Wait,
    };

    /// The tempo must outlive it, and is read at each turn. With no program, every turn fails.
    EnginePlayer(QString program, const Tempo& tempo, OnFailure onFailure);
    ~EnginePlayer() override;

    /// `started` or `failed` follows. The first turn does this if need be.
    void start(const Terms& terms);

    Kind kind() const override { return Kind::Computer; }
    void beginTurn(const Turn& turn) override;
    void considerDraw(const Contest& contest) override;
    /// A program that is thinking is ended, since the protocol has no word to stop it.
    void cancelTurn() override;
    /// For the same reason, it is started again and given only a moment.
    void hurry() override;
    bool isReady() const override { return m_awaited == Awaited::Move; }

    /// When the program was last asked to move.
    std::chrono::steady_clock::time_point askedAt() const { return m_askedAt; }

signals:
    void started();
    /// The text of a MESSAGE.
    void said(const QString& message);

private:
    enum class Awaited { Name, Start, Restart, Move, Nothing };

    /// What holds for one run of the program.
    struct Run {
        /// The position after its last move, if that was on the board as we have it.
        std::optional<Board> known{};
        bool isBoardEmpty = true;
        int questions = 0;
        bool wasToldOfPass = false;
        std::chrono::milliseconds toldTime{0};
        /// Some programs answer before they are asked, and even end.
        QStringList answers{};
        bool hasEnded = false;
    };

    const Board& board() const { return m_plan.contest().board(); }
    void await(Awaited answer, std::chrono::milliseconds patience = std::chrono::seconds(10));
    void introduce();
    void ask();
    /// Whether the program has this position, but for one mark of its opponent's.
    bool needsOnlyTheLastMove() const;
    void askForMove();
    void hear(const QString& line);
    /// Deals with the answers that have come, as far as any is awaited.
    void takeAnswers();
    void receiveReadiness(const QString& answer);
    void receiveMove(const QString& answer);
    void receiveError(const QString& answer);
    void stop();
    /// Goes on with a new run of the program.
    void startAfresh();
    /// `problem` has %1 for the program's name, and may have %2 for what it said. Where what we
    /// sent may be the cause, this tries another way or refuses instead.
    void fail(const QString& problem, const QString& said = {});
    /// Between its turns, that waits for the next.
    void failForFlooding();
    /// Fails, with no forfeit.
    void refuse(const QString& problem, const QString& said = {});

    QString m_program;
    const Tempo& m_tempo;
    OnFailure m_onFailure;
    Terms m_terms;
    PlannedActions m_plan;
    bool m_hasTurn = false;
    bool m_isHurried = false;
    bool m_hasFlooded = false;
    const RunningClock* m_clock = nullptr;
    Awaited m_awaited = Awaited::Nothing;
    Run m_run;
    bool m_knowsRestart = true;
    gomocupText::Dialect m_dialect;
    std::chrono::steady_clock::time_point m_askedAt;
    QTimer m_breather;
    QTimer m_timeout;
    QTimer m_drawAnswer;
    /// Null until it is started, and after it is stopped.
    EngineProcess* m_process = nullptr;
};

} // namespace noughts
