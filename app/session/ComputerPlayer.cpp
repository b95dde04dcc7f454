#include "app/session/ComputerPlayer.h"

#include "engine/search/TimePlan.h"

namespace noughts {

ComputerPlayer::ComputerPlayer(Level level, SearchWorker& worker, const Tempo& tempo)
    : m_level(level), m_worker(worker), m_tempo(tempo)
{
    m_pace.setSingleShot(true);
    connect(&m_pace, &QTimer::timeout, this, &ComputerPlayer::deliverWhenReady);
    connect(&m_worker, &SearchWorker::found, this, &ComputerPlayer::receive, Qt::QueuedConnection);
}

ComputerPlayer::~ComputerPlayer()
{
    m_stop.request_stop();
}

void ComputerPlayer::beginTurn(const Turn& turn)
{
    using enum SearchWorker::Question;
    cancelTurn();
    m_hasTurn = true;
    const Contest& contest = turn.contest;
    Limits limits = m_tempo.limits;
    auto pace = m_tempo.pace;
    if (const GameClock& clock = contest.clock; clock.control.isOn()) {
        const auto [usual, longest] = planTime(clock.control, clock.leftFor(contest.actor()),
                                               pliesToPlanFor(contest.board()));
        const auto most = m_tempo.mostOnClock.value_or(TimeControl::Time::max());
        limits.time = std::min(usual, most);
        if (longest && usual < most)
            limits.longestTime = std::min(*longest, most);
        pace = std::min(pace, usual / 4);
    }
    m_plan.beginTurn(contest);
    if (m_plan.isEmpty())
        ask(contest, limits, turn.mayResign && m_tempo.resigns ? MoveOrResign : Move);
    m_pace.start(pace);
}

void ComputerPlayer::beginWait(const Contest& contest)
{
    // The person may have walked away.
    constexpr std::chrono::seconds longestPonder{30};
    cancelTurn();
    if (!m_tempo.ponders || m_level != Level::Best || !contest.opening.isDone())
        return;
    Limits limits = m_tempo.limits;
    limits.time = longestPonder;
    ask(contest, limits, SearchWorker::Question::Move);
    m_awaitedId = 0;
}

void ComputerPlayer::considerDraw(const Contest& contest)
{
    cancelTurn();
    ask(contest, {}, SearchWorker::Question::DrawOffer);
}

void ComputerPlayer::ask(const Contest& contest, const Limits& limits,
                         SearchWorker::Question question)
{
    m_stop = {};
    m_awaitedId = m_worker.submit({contest, m_level, limits, m_stop.get_token(), question});
}

void ComputerPlayer::cancelTurn()
{
    m_awaitedId = 0;
    m_hasTurn = false;
    m_pace.stop();
    m_stop.request_stop();
}

void ComputerPlayer::hurry()
{
    m_stop.request_stop();
    m_pace.start(0);
}

void ComputerPlayer::receive(quint64 id, const QList<Action>& actions)
{
    if (id != m_awaitedId)
        return;
    if (!m_hasTurn) {
        emit answeredDraw(!actions.isEmpty());
        return;
    }
    m_plan.set(actions);
    deliverWhenReady();
}

void ComputerPlayer::deliverWhenReady()
{
    if (m_hasTurn && !m_plan.isEmpty() && !m_pace.isActive())
        emit acted(m_plan.take());
}

} // namespace noughts
