#pragma once

#include "app/session/Player.h"
#include "app/session/WorkerThread.h"
#include "engine/coach/Judge.h"
#include "engine/search/Level.h"

#include <map>

namespace noughts {

/// Runs searches, one after another, on a QThread of its own. Call it from one thread only,
/// and stop every job before destroying it, which waits for them.
class SearchWorker final : public QObject {
    Q_OBJECT

public:
    enum class Question {
        Move,
        MoveOrResign,
        /// The actor's offer. The answer is CallDraw, or no action.
        DrawOffer,
    };

    struct Job {
        Contest contest;
        Level level = Level::Best;
        Limits limits;
        std::stop_token stop;
        Question question = Question::Move;
    };

    explicit SearchWorker(std::uint64_t seed) : m_random(seed) {}

    /// Returns the id that `found` will carry, which is never 0.
    quint64 submit(Job job);

signals:
    /// Emitted on the worker's thread, for a stopped job too. An opening may take several
    /// actions.
    void found(quint64 id, const QList<noughts::Action>& actions);

private:
    QList<Action> decide(const Job& job);

    quint64 m_lastId = 0;

    // Only the worker's thread uses these.
    Rng m_random;
    Judge m_judge;
    std::map<Level, std::unique_ptr<Searcher>> m_searchers;

    WorkerThread m_thread{"search"};
};

} // namespace noughts
