#include "app/network/NetworkMatch.h"

#include "app/network/MatchWords.h"
#include "app/wording/GameWords.h"

namespace noughts {

using protocol::MatchAction;
using protocol::MatchState;

NetworkMatch::NetworkMatch(Setting setting, protocol::Seat seat, Invitation invitation)
    : m_invitation(std::move(invitation)),
      m_setting(std::move(setting)),
      m_seat(seat),
      m_table(Table::Timing::ShownOnly, m_setting.now)
{
    m_leaveTimer.setSingleShot(true);
    m_absenceTimer.setSingleShot(true);
    m_delayTimer.setSingleShot(true);
    connect(&m_delayTimer, &QTimer::timeout, this, &NetworkMatch::changed);
    connect(&m_leaveTimer, &QTimer::timeout, this, &NetworkMatch::leaveUnconfirmed);
    connect(&m_absenceTimer, &QTimer::timeout, this,
            [this] { end(tr("The connection was lost and did not come back."), false); });
    connect(&m_table, &Table::acted, this, [this](Mark, Action action) {
        carryOut(action.kind == Action::Kind::Step ? MatchAction::Move : MatchAction::Resign,
                 action.step);
    });
    connect(&m_table, &Table::changed, this, &NetworkMatch::followTable);
    connect(&store(), &Store::replaced, this, &NetworkMatch::saveRound);
}

Score NetworkMatch::score() const
{
    if (!hasBegun() || m_state.isPractice)
        return {};
    // A guest's change of sides may still be on its way.
    const bool isAhead = m_round.players.first != m_state.markOf(m_seat);
    return (isAhead ? m_state.earlier.swapped() : m_state.earlier) + Score::of(m_round.result());
}

std::optional<MatchAction> NetworkMatch::theirQuestion() const
{
    const auto& question = m_state.question;
    if (!hasBegun() || m_connection == Connection::Ended || !question || question->by == m_seat)
        return std::nullopt;
    return question->action;
}

bool NetworkMatch::isAsking() const
{
    const QList<protocol::GuestRequest> requests = pendingRequests();
    return requests.isEmpty() ? m_state.isAskedBy(m_seat) : needsConsent(requests.last().action);
}

QString NetworkMatch::theirName() const
{
    return GameWords::name(m_round, opponent(m_round.players.first));
}

bool NetworkMatch::allows(MatchAction action) const
{
    if (!hasBegun() || m_connection == Connection::Ended || isLeaving() ||
        (needsConsent(action) && isAsking()))
        return false;
    MatchState shown = m_state;
    shown.contest = m_table.contest(); // A guest's move may still be on its way.
    shown.guestMark =
        m_seat == protocol::Seat::Guest ? m_round.players.first : opponent(m_round.players.first);
    return std::holds_alternative<MatchState>(protocol::apply(shown, m_seat, action));
}

QString NetworkMatch::status() const
{
    if (m_connection == Connection::NotYet && m_hasRefusedGuest)
        return tr("Someone tried to join with an older Noughts, which does not know these rules. "
                  "Still waiting.");
    if (m_connection == Connection::NotYet)
        return m_seat == protocol::Seat::Host ? MatchWords::waitingForGuest() : tr("Connecting…");
    if (m_isLeaveUnconfirmed)
        return tr("You have left, but %1 may not have heard of it.").arg(theirName());
    if (m_connection == Connection::Ended)
        return tr("The network match has ended.");

    QStringList sentences{news()};
    if (m_connection == Connection::Lost)
        sentences.prepend(tr("The connection is lost. Waiting for it to come back…"));
    else if (const auto action = theirQuestion())
        sentences << MatchWords::question(*action, theirName());
    else if (m_state.question)
        sentences << MatchWords::waitingFor(theirName());
    sentences.removeAll(QString());
    return sentences.isEmpty() ? tr("Playing with %1.").arg(theirName()) : sentences.join(u' ');
}

QString NetworkMatch::news() const
{
    if (!hasBegun() || m_connection == Connection::Ended)
        return {};
    const bool isOverdue = !m_delayTimer.isActive();
    if (isOverdue && isLeaving())
        return MatchWords::leaving();
    if (const auto requests = pendingRequests(); isOverdue && !requests.isEmpty()) {
        const protocol::GuestRequest& oldest = requests.first();
        const bool isOnCell = oldest.action == MatchAction::Move &&
                              oldest.step.kind == Step::Kind::Move && oldest.step.cell != passMove;
        return MatchWords::sending(isOnCell ? GameWords::cell(oldest.step.cell) : QString());
    }
    if (!m_outcome || m_connection == Connection::Lost ||
        (m_outcome->kind == protocol::RequestOutcome::Kind::Declined &&
         m_outcome->question.by != m_seat))
        return {};
    return MatchWords::outcome(*m_outcome, theirName());
}

bool NetworkMatch::hasTheirQuestionLapsed() const
{
    return m_outcome && m_outcome->kind == protocol::RequestOutcome::Kind::Lapsed &&
           m_outcome->question.by != m_seat;
}

void NetworkMatch::act(MatchAction action)
{
    if (!allows(action))
        return;
    const auto before = pendingRequests();
    carryOut(action, {});
    if (pendingRequests() != before)
        emit changed();
}

void NetworkMatch::carryOut(MatchAction action, Step step)
{
    if (m_seat == protocol::Seat::Guest && pendingRequests().isEmpty())
        m_delayTimer.start(timeouts().delay);
    perform(action, step);
}

void NetworkMatch::leave()
{
    if (m_connection == Connection::Ended || isLeaving())
        return;
    // On a lost link, wait only if there is a result that the other end may lack.
    const bool isWorthWaiting = m_connection == Connection::Connected || m_table.ending().isOver();
    m_leaveTimer.start(isWorthWaiting ? timeouts().answer : Timeouts::Time(0));
    m_delayTimer.start(timeouts().delay);
    finishLeaving();
}

void NetworkMatch::finishLeaving()
{
    if (!isLeaving() || m_connection != Connection::Connected || awaitsAcknowledgement())
        return;
    m_link->disconnect(this);
    connect(m_link, &Link::leaveArrived, this, [this] { end({}, true); });
    connect(m_link, &Link::lost, this, &NetworkMatch::leaveUnconfirmed);
    m_leaveTimer.start(timeouts().farewell);
    m_link->sendLeave();
    m_table.setSuspended(true);
}

void NetworkMatch::leaveUnconfirmed()
{
    m_isLeaveUnconfirmed = hasBegun();
    end({}, true);
}

void NetworkMatch::handleLeave()
{
    const bool isMidRound = !m_table.ending().isOver() && m_table.game().length() > 0;
    end(isMidRound && !isLeaving() ? tr("The other player left in the middle of the round.")
                                   : QString(),
        true);
}

void NetworkMatch::end(const QString& problem, bool isForGood)
{
    if (std::exchange(m_connection, Connection::Ended) == Connection::Ended)
        return;
    m_leaveTimer.stop();
    m_absenceTimer.stop();
    if (m_link)
        m_link->drop();
    if (isForGood)
        store().keep(change::SetMatch{storeKey()});
    m_table.setSuspended(true);
    emit ended(problem);
}

void NetworkMatch::restore(const StoredMatch& stored)
{
    if (stored.state.round.isNull())
        return;
    m_state = stored.state;
    m_storedRound = m_state.round;
    m_round.id = stored.round;
    m_round.started = stored.started;
    // A finished round is stored already, under the names of those who played it.
    if (m_state.contest.ending().isOver())
        m_round.follow(m_state.contest);
    const bool isTakenOver = !stored.player.isEmpty() && stored.player != m_setting.player.id() &&
                             !m_state.contest.ending().isOver() &&
                             protocol::hasActed(m_state, m_seat);
    if (stored.isPractice || isTakenOver)
        m_round.standing = Round::Standing::Practice;
}

void NetworkMatch::save(StoredMatch match)
{
    if (m_connection == Connection::Ended)
        return;
    match.state = m_state;
    match.round = m_round.id;
    match.started = m_round.started;
    match.player = m_setting.player.id();
    match.isPractice = m_state.isPractice || m_round.standing == Round::Standing::Practice;
    store().keep(change::SetMatch{storeKey(), std::move(match)});
}

void NetworkMatch::sendWhenSaved(const protocol::Message& message)
{
    if (m_connection == Connection::Connected && m_link)
        whenReady(store().saved(), m_link, [link = m_link, message] { link->send(message); });
}

void NetworkMatch::show(const MatchState& state, const QString& name)
{
    m_outcome = protocol::outcomeAfter(m_outcome, std::exchange(m_outcomeState, m_state), m_state);
    if (std::exchange(m_storedRound, state.round) != state.round) {
        m_round = {};
        m_round.standing = state.isPractice ? Round::Standing::Practice : Round::Standing::Scored;
    }
    // The players go by the sides of the round as it stands, until it has followed the table.
    const Lineup players =
        Lineup::seating(m_setting.player, state.markOf(m_seat), {.name = name, .isRemote = true});
    m_round.players = m_round.contest.opening.isSwapped() == state.contest.opening.isSwapped()
                          ? players
                          : players.swapped();
    if (std::exchange(m_shownRound, state.round) == state.round)
        m_table.follow(state.contest);
    else
        m_table.begin(state.contest, m_setting.players.seat(players));
}

void NetworkMatch::setConnection(Connection connection)
{
    if (m_connection == Connection::Ended)
        return;
    if (connection != Connection::Lost)
        m_absenceTimer.stop();
    else if (!m_absenceTimer.isActive())
        m_absenceTimer.start(m_isPeerAPage ? timeouts().pageAbsence : timeouts().absence);
    m_connection = connection;
    emit changed();
}

void NetworkMatch::holdClock(Timeouts::Time unconfirmed)
{
    const Mark side = m_table.clock().runsFor();
    const GameClock atLastChange = m_table.contest().clock;
    m_table.setClockHeld(true);
    if (side == Mark::None || unconfirmed <= Timeouts::Time(0))
        return;
    Contest contest = m_table.contest();
    contest.clock.set(side, std::min(m_table.clock().read().leftFor(side) + unconfirmed,
                                     atLastChange.leftFor(side)));
    m_table.follow(contest);
}

void NetworkMatch::noteLateRequest(MatchAction action)
{
    if (!m_outcome && !m_state.contest.ending().isOver() && needsConsent(action) &&
        action != MatchAction::Rematch)
        m_outcome = {protocol::RequestOutcome::Kind::Lapsed, {protocol::Seat::Guest, action}};
}

void NetworkMatch::forgetOutcome()
{
    m_outcome.reset();
    m_outcomeState = {};
}

void NetworkMatch::makeRoundPractice()
{
    m_round.standing = Round::Standing::Practice;
    saveRound();
}

QString NetworkMatch::ownName() const
{
    const Participant& player = m_setting.player;
    return player.name.isEmpty() && player.level ? GameWords::plainLevel(*player.level)
                                                 : player.name;
}

void NetworkMatch::followTable()
{
    if (!hasBegun())
        return;
    const Round before = m_round;
    m_round.follow(m_table.contest());
    if (m_round != before)
        saveRound();
    emit changed();
}

void NetworkMatch::saveRound()
{
    if (hasBegun())
        store().save(m_round);
}

} // namespace noughts
