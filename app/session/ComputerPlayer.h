#pragma once

#include "app/session/PlannedActions.h"
#include "app/session/SearchWorker.h"
#include "app/session/Tempo.h"

#include <QTimer>

namespace noughts {

/// A level of the engine, thinking on the worker's thread.
class ComputerPlayer final : public Player {
    Q_OBJECT

public:
    /// The worker and the tempo must outlive it.
    ComputerPlayer(Level level, SearchWorker& worker, const Tempo& tempo);
    ~ComputerPlayer() override;

    Kind kind() const override { return Kind::Computer; }
    void beginTurn(const Turn& turn) override;
    void beginWait(const Contest& contest) override;
    void considerDraw(const Contest& contest) override;
    void cancelTurn() override;
    void hurry() override;

private:
    void ask(const Contest& contest, const Limits& limits, SearchWorker::Question question);
    void receive(quint64 id, const QList<Action>& actions);
    void deliverWhenReady();

    Level m_level;
    SearchWorker& m_worker;
    const Tempo& m_tempo;
    /// A result that is already queued cannot be recalled, so each is checked against this.
    quint64 m_awaitedId = 0;
    std::stop_source m_stop;
    bool m_hasTurn = false;
    PlannedActions m_plan;
    QTimer m_pace;
};

} // namespace noughts
