#include "app/session/SearchWorker.h"

namespace noughts {

quint64 SearchWorker::submit(Request request)
{
    m_thread.post(
        [this, id = ++m_lastId, job = std::move(request)] { emit found(id, search(job)); });
    return m_lastId;
}

Cell SearchWorker::search(const Request& request)
{
    std::unique_ptr<Searcher>& searcher = m_searchers[request.level];
    if (!searcher)
        searcher = makeSearcher(request.level);
    return searcher->search(request.board, request.limits, m_random, request.stop).move;
}

} // namespace noughts
