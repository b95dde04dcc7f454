#pragma once

#include "app/session/Mailbox.h"
#include "engine/search/Level.h"

#include <QThread>

#include <map>

namespace noughts {

/// Runs searches, one after another, on a QThread of its own. Call it from one thread only.
class SearchWorker final : public QObject {
    Q_OBJECT

public:
    struct Request {
        Board board;
        Level level = Level::Best;
        Limits limits;
        std::stop_token stop;
    };

    explicit SearchWorker(std::uint64_t seed);
    /// Joins the thread, so stop every request first.
    ~SearchWorker() override;

    /// Returns the id that `found` will carry, which is never 0.
    quint64 submit(Request request);

signals:
    /// Emitted on the worker's thread, for a stopped request too.
    void found(quint64 id, noughts::Cell move);

private:
    Cell search(const Request& request);

    QThread m_thread;
    Mailbox m_inbox;
    quint64 m_lastId = 0;

    // Only the worker's thread uses these.
    Rng m_random;
    std::map<Level, std::unique_ptr<Searcher>> m_searchers;
};

} // namespace noughts
