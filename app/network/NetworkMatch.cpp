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
    connect(&m_leaveTimer, &QTimer::timeout, this, [this] { end({}, true); });
    connect(&m_absenceTimer, &QTimer::timeout, this,
            [this] { end(tr("The connection was lost and did not come back."), false); });
    connect(&m_table, &Table::acted, this, [this](Mark, Action action) {
        perform(action.kind == Action::Kind::Step ? MatchAction::Move : MatchAction::Resign,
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

QString NetworkMatch::theirName() const
{
    return GameWords::name(m_round.players, opponent(m_round.players.first));
}

bool NetworkMatch::allows(MatchAction action) const
{
    if (!hasBegun() || m_connection == Connection::Ended)
        return false;
    MatchState shown = m_state;
    static_cast<Contest&>(shown) = m_table.contest(); // A guest's move may still be on its way.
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
    if (m_connection == Connection::Ended)
        return tr("The network match has ended.");
    if (m_connection == Connection::Lost)
        return tr("The connection is lost. Waiting for it to come back…");

    const QString name = theirName();
    if (const auto action = theirQuestion())
        return MatchWords::question(*action, name);
    if (m_state.question)
        return MatchWords::waitingFor(name);
    if (m_wasDeclined)
        return MatchWords::declinedBy(name);
    return tr("Playing with %1.").arg(name);
}

void NetworkMatch::act(MatchAction action)
{
    if (allows(action))
        perform(action, {});
}

void NetworkMatch::leave()
{
    if (m_connection == Connection::Ended || isLeaving())
        return;
    // A result is worth waiting for a lost friend to hear. An unfinished round is not.
    const bool isWorthWaiting = m_connection == Connection::Connected || m_table.ending().isOver();
    m_leaveTimer.start(isWorthWaiting ? timeouts().answer : Timeouts::Time(0));
    finishLeaving();
}

void NetworkMatch::finishLeaving()
{
    if (!isLeaving() || m_connection != Connection::Connected || hasUnheardNews())
        return;
    m_link->send(protocol::Leave{});
    end({}, true);
}

void NetworkMatch::hearLeave()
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

void NetworkMatch::restore(const StoredMatch& kept)
{
    const auto message = protocol::decode(kept.state.toUtf8());
    if (!message || !std::holds_alternative<MatchState>(*message))
        return;
    m_state = std::get<MatchState>(*message);
    m_storedRound = m_state.round;
    m_round.id = kept.round;
    m_round.started = kept.started;
    if (kept.isPractice)
        m_round.standing = Round::Standing::Practice;
}

void NetworkMatch::keep(StoredMatch match)
{
    if (m_connection == Connection::Ended)
        return;
    match.state = QString::fromUtf8(protocol::encode(m_state));
    match.round = m_round.id;
    match.started = m_round.started;
    match.isPractice = m_state.isPractice || m_round.standing == Round::Standing::Practice;
    store().keep(change::SetMatch{storeKey(), std::move(match)});
}

void NetworkMatch::sendWhenKept(const protocol::Message& message)
{
    if (m_connection == Connection::Connected && m_link)
        store().afterSaving(m_link, [link = m_link, message] { link->send(message); });
}

void NetworkMatch::show(const MatchState& state, const QString& name)
{
    if (state.question)
        m_askedInTurn = state.question->by == m_seat ? std::optional(state.turn) : std::nullopt;
    m_wasDeclined = !state.question && m_askedInTurn == state.turn;
    if (std::exchange(m_storedRound, state.round) != state.round) {
        m_round = {};
        m_round.standing = state.isPractice ? Round::Standing::Practice : Round::Standing::Scored;
    }
    // The players go by the sides of the round as it stands, until it has followed the table.
    const Lineup players =
        Lineup::seating(m_setting.player, state.markOf(m_seat), {.name = name, .isRemote = true});
    m_round.players =
        m_round.opening.isSwapped() == state.opening.isSwapped() ? players : players.swapped();
    if (std::exchange(m_shownRound, state.round) == state.round)
        m_table.follow(state);
    else
        m_table.begin(state, m_setting.players.seat(players));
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

QString NetworkMatch::ownName() const
{
    const Participant& player = m_setting.player;
    return player.name.isEmpty() && player.level ? GameWords::level(*player.level) : player.name;
}

void NetworkMatch::followTable()
{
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
