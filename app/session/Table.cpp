#include "app/session/Table.h"

namespace noughts {
namespace {

/// For any action but a step.
Ending endingBy(Mark side, Action::Kind kind)
{
    using enum Action::Kind;
    if (kind == CallDraw)
        return Ending::agreedDraw();
    if (kind == Timeout)
        return Ending::timeoutOf(side);
    return kind == Resign ? Ending::resignationBy(side) : Ending::forfeitBy(side);
}

} // namespace

Table::Table(Timing timing, Clock now) : m_timing(timing), m_clock(std::move(now))
{
    if (timing != Timing::ShownOnly)
        connect(&m_clock, &RunningClock::ranOut, this,
                [this](Mark side) { receive(side, {Action::Kind::Timeout}); });
}

Table::State Table::state() const
{
    if (ending().isOver())
        return State::Over;
    if (m_isSuspended || !isSeated() || (m_isPaused && m_contest.clock.control.isOn()))
        return State::Held;
    switch (actor().kind()) {
    case Player::Kind::Human:
        return State::HumanToMove;
    case Player::Kind::Remote:
        return State::RemoteToMove;
    case Player::Kind::Computer:
        break;
    }
    return m_isPaused || m_contest.canRedo() ? State::Held : State::Thinking;
}

HumanPlayer* Table::humanOnTurn() const
{
    return state() == State::HumanToMove ? qobject_cast<HumanPlayer*>(&actor()) : nullptr;
}

void Table::begin(Contest contest, Seats seats)
{
    m_contest = std::move(contest);
    m_seats = std::move(seats);
    if (m_contest.opening.isSwapped())
        std::swap(m_seats[0], m_seats[1]);
    m_isPaused = m_playsToTheEnd = false;
    m_problem.clear();
    for (const auto& player : m_seats) {
        connect(player.get(), &Player::acted, this,
                [this](Action action) { receive(m_contest.actor(), action); });
        connect(player.get(), &Player::answeredDraw, this, &Table::answerDraw);
        connect(player.get(), &Player::readinessChanged, this, [this] {
            stopClock();
            runClock();
            emit clockSwitched();
        });
        connect(player.get(), &Player::failed, this, [this](const QString& problem) {
            emit playerFailed(problem);
            if (state() == State::Thinking) {
                m_problem = problem;
                pause();
            }
        });
    }
    proceed();
}

void Table::follow(Contest contest)
{
    m_contest.clock = contest.clock;
    if (contest != m_contest) {
        m_contest = std::move(contest);
        proceed();
    } else { // Whoever is thinking goes on.
        m_clock.set(m_contest.clock, m_clock.runsFor());
        emit changed();
    }
}

Player& Table::playerOf(Mark side) const
{
    return *m_seats.at(static_cast<int>(m_contest.startingSide(side)));
}

Mark Table::lonePerson() const
{
    const auto isHuman = [this](int seat) {
        return isSeated() && m_seats.at(seat)->kind() == Player::Kind::Human;
    };
    if (isHuman(0) == isHuman(1))
        return Mark::None;
    return isHuman(0) ? Mark::X : Mark::O;
}

void Table::undo()
{
    if (!canUndo())
        return;
    stopClock();
    if (const Ending& declared = m_contest.declared;
        declared.reason == Ending::Reason::Resignation &&
        playerOf(declared.loser()).kind() == Player::Kind::Computer)
        m_playsToTheEnd = true;
    m_contest.takeBack(lonePerson());
    proceed();
}

void Table::redo()
{
    if (!m_contest.canRedo())
        return;
    stopClock();
    m_contest.redoToTurnOf(lonePerson());
    proceed();
}

void Table::offerDraw()
{
    m_drawOffer = DrawOffer::Standing;
    playerOf(opponent(m_contest.actor())).considerDraw(m_contest);
    emit changed();
}

void Table::answerDraw(bool agrees)
{
    if (agrees) {
        receive(opponent(m_contest.actor()), {Action::Kind::CallDraw});
    } else {
        m_drawOffer = DrawOffer::Declined;
        renewWait();
        emit changed();
    }
}

void Table::moveNow()
{
    if (state() == State::Thinking)
        actor().hurry();
}

void Table::pause()
{
    stopClock();
    m_isPaused = true;
    proceed();
}

void Table::playOn()
{
    stopClock();
    m_isPaused = false;
    m_problem.clear();
    if (state() == State::Held)
        m_contest.truncate();
    proceed();
}

void Table::setSuspended(bool isSuspended)
{
    if (std::exchange(m_isSuspended, isSuspended) == isSuspended)
        return;
    stopClock();
    proceed();
}

void Table::setClockHeld(bool isHeld)
{
    if (std::exchange(m_isClockHeld, isHeld) == isHeld)
        return;
    stopClock();
    runClock();
    emit changed();
}

void Table::receive(Mark side, Action action)
{
    using enum Action::Kind;
    if (action.kind == Step && actor().kind() == Player::Kind::Human) {
        if (const auto refusal = m_contest.check(action.step)) {
            emit stepRefused(action.step, *refusal);
            return;
        }
    }
    stopClock();
    if (m_timing != Timing::ShownOnly && m_contest.isOutOfTime()) {
        side = m_contest.actor();
        action = {Timeout};
    }
    if (action.kind != Step) {
        m_contest.declare(endingBy(side, action.kind));
    } else {
        if (const auto refusal = m_contest.check(action.step))
            emit stepRefused(action.step, *refusal);
        m_contest.playOrForfeit(action.step);
        if (m_contest.declared.isOver())
            action = {Forfeit};
    }
    emit acted(side, action);
    proceed();
}

void Table::renewWait()
{
    // Two computers would take the processors from each other.
    if (state() == State::HumanToMove && m_drawOffer != DrawOffer::Standing)
        playerOf(opponent(m_contest.actor())).beginWait(m_contest);
}

void Table::stopClock()
{
    m_contest.clock = m_clock.read();
    m_clock.set(m_contest.clock, Mark::None);
}

void Table::runClock()
{
    // A clock that someone else keeps does not wait for a program to start.
    const bool runs = m_contest.clock.control.isOn() && !m_isClockHeld && state() != State::Held &&
                      state() != State::Over &&
                      (m_timing != Timing::FromFirstStep || m_contest.hasActed(lonePerson())) &&
                      (m_timing == Timing::ShownOnly || actor().isReady());
    m_clock.set(m_contest.clock, runs ? m_contest.actor() : Mark::None);
}

void Table::proceed()
{
    m_drawOffer = DrawOffer::None;
    if (isSeated()) {
        for (const auto& player : m_seats)
            player->cancelTurn();
    }
    runClock();
    if (state() != State::Held && state() != State::Over) {
        const Player& other = playerOf(opponent(m_contest.actor()));
        actor().beginTurn(
            {m_contest, other.kind() == Player::Kind::Human && !m_playsToTheEnd, &m_clock});
        renewWait();
    }
    emit changed();
}

} // namespace noughts
