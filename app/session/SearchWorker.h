#pragma once

#include "app/session/WorkerThread.h"
#include "engine/search/Level.h"

#include <map>

namespace noughts {

/// Runs searches, one after another, on a QThread of its own. Call it from one thread only,
/// and stop every request before destroying it, which waits for them.
class SearchWorker final : public QObject {
    Q_OBJECT

public:
    struct Request {
        Board board;
        Level level = Level::Best;
        Limits limits;
        std::stop_token stop;
    };

    explicit SearchWorker(std::uint64_t seed) : m_random(seed) {}

    /// Returns the id that `found` will carry, which is never 0.
    quint64 submit(Request request);

signals:
    /// Emitted on the worker's thread, for a stopped request too.
    void found(quint64 id, noughts::Cell move);

private:
    Cell search(const Request& request);

    quint64 m_lastId = 0;

    // Only the worker's thread uses these.
    Rng m_random;
    std::map<Level, std::unique_ptr<Searcher>> m_searchers;

    WorkerThread m_thread{"search"};
};

} // namespace noughts
