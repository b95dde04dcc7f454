#include "app/session/SearchWorker.h"

#include "engine/coach/Concede.h"
#include "engine/search/OpeningPlan.h"

namespace noughts {
namespace {

/// The levels that ignore limits do a fixed amount of work in an opening too.
Limits openingLimits(Level level, Limits limits)
{
    if (level < Level::Best)
        limits.nodes = level < Level::Hard ? 2000 : 20'000;
    return limits;
}

Strength strengthOf(Level level)
{
    return level < Level::Best ? Strength::Light : Strength::Full;
}

} // namespace

quint64 SearchWorker::submit(Job job)
{
    m_thread.post([this, id = ++m_lastId, next = std::move(job)] { emit found(id, decide(next)); });
    return m_lastId;
}

QList<Action> SearchWorker::decide(const Job& job)
{
    const auto& [contest, level, usualLimits, stop, question] = job;
    Limits limits = usualLimits;
    if (question == Question::DrawOffer) {
        Budget budget({.nodes = 100'000}, stop);
        Judge judge(0, strengthOf(level));
        const bool agrees = acceptsDraw(contest.board(), opponent(contest.actor()), judge, budget);
        return agrees ? QList<Action>{{Action::Kind::CallDraw}} : QList<Action>();
    }
    if (!contest.opening.isDone()) {
        QList<Action> plan;
        for (const Step step :
             planOpening(contest.opening, contest.game, openingLimits(level, limits), m_random,
                         stop, strengthOf(level)))
            plan << Action{.step = step};
        return plan;
    }
    if (question == Question::MoveOrResign) {
        const auto began = limits.clock();
        if (Budget budget({.time = limits.time}, stop);
            shouldResign(contest.board(), level, m_judge, budget))
            return {{Action::Kind::Resign}};
        limits.deduct(std::chrono::floor<std::chrono::milliseconds>(limits.clock() - began));
    }
    std::unique_ptr<Searcher>& searcher = m_searchers[level];
    if (!searcher)
        searcher = makeSearcher(level);
    return {Action::moving(searcher->search(contest.board(), limits, m_random, stop).move)};
}

} // namespace noughts
