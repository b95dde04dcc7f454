#include "app/network/Host.h"

#include "app/network/MatchView.h"
#include "app/network/MatchWords.h"
#include "app/wording/GameWords.h"
#include "app/wording/Language.h"

#include <QJsonArray>

namespace noughts {
namespace {

using protocol::MatchState;
using Code = protocol::Error::Code;

} // namespace

Host::Host(const Setting& setting, const Invitation& address, const Contest& beginning,
           Mark ownMark, const std::optional<StoredMatch>& stored)
    : NetworkMatch(setting, protocol::Seat::Host, address),
      m_spectators(
          [this](const QString& language) { return shownState(Lobby::Role::Spectator, language); }),
      m_clock(setting.now)
{
    if (stored)
        restore(*stored);
    if (m_state.round.isNull() || m_state.contest.terms() != beginning.terms()) {
        m_invitation.code = Invitation::newCode();
        m_state = {beginning};
        m_state.round = QUuid::createUuid();
        m_state.guestMark = opponent(ownMark);
    } else {
        m_invitation.code = stored->code;
        m_spectatorCode = stored->spectatorCode.isEmpty() ? m_spectatorCode : stored->spectatorCode;
        m_isPeerAPage = stored->isGuestAPage;
        m_guest = {.name = stored->guestName, .token = stored->token};
    }
    m_state.beginning = beginning.game;
    m_state.isPractice = m_state.isPractice || !beginning.game.isEmpty();
    m_state.hostName = ownName();

    listen();
    holdClock();
    connect(this, &NetworkMatch::ended, this, [this] { m_clock.set({}, Mark::None); });
    connect(&m_clock, &RunningClock::ticked, this, [this] {
        m_state.contest.clock = m_clock.read();
        saveState();
    });
    connect(&m_clock, &RunningClock::ranOut, this, [this] {
        readTime();
        publish();
    });

    if (!m_guest.token.isEmpty())
        setConnection(Connection::Lost);
    publish();
}

// NOLINTNEXTLINE(bugprone-exception-escape): only a valueless variant could throw.
Host::~Host()
{
    if (m_clock.runsFor() == Mark::None)
        return;
    m_state.contest.clock = m_clock.read();
    saveState();
}

void Host::reopenSeat()
{
    m_isSeatReopened = connection() == Connection::Lost;
    if (m_isSeatReopened)
        waitForNewcomer();
}

MatchKey Host::storeKey() const
{
    return MatchKey::ofHost(m_invitation.port);
}

void Host::perform(protocol::MatchAction action, Step step)
{
    readTime();
    // The table and allows() have let it through, but the time may have run out since.
    if (auto after = protocol::apply(m_state, seat(), action, step);
        std::holds_alternative<MatchState>(after))
        m_state = std::get<MatchState>(std::move(after));
    publish();
}

void Host::listen()
{
    m_lobby = std::make_unique<Lobby>(m_invitation, m_spectatorCode, timeouts(),
                                      std::bind_front(&Host::pageSetup, this));
    m_invitation.port = m_lobby->port();
    if (const QHostAddress listened(m_invitation.host);
        listened == QHostAddress::AnyIPv4 || listened == QHostAddress::AnyIPv6)
        m_invitation.host = Invitation::localAddresses().first();
    connect(m_lobby.get(), &Lobby::helloReceived, this,
            [this](Lobby::Role role, Link* link, const protocol::Hello& hello) {
                if (role == Lobby::Role::Guest)
                    admit(link, hello);
                else if (connection() == Connection::Ended)
                    link->refuse(Code::WrongCode);
                else
                    m_spectators.admit(link, hello);
            });
    connect(&m_spectators, &Spectators::countChanged, this, &NetworkMatch::changed);
    connect(this, &NetworkMatch::ended, &m_spectators, &Spectators::close);
    connect(this, &NetworkMatch::ended, this, [this] { m_lobby.reset(); }, Qt::QueuedConnection);
}

QJsonObject Host::pageSetup(Lobby::Role role, const QStringList& languages)
{
    const QString language = Language::bestOf(languages);
    const ThreadTranslator::Scope inLanguage(m_translator, language);
    return {{"language", QString(language).replace(u'_', u'-')},
            {"isWatcher", role == Lobby::Role::Spectator},
            // Distinguishes matches on the same port without revealing a code.
            {"match", QUuid::createUuidV5({}, m_spectatorCode).toString(QUuid::Id128)},
            {"spectatorCode", m_spectatorCode},
            {"features", QJsonArray::fromStringList(protocol::knownFeatures())},
            {"hostName", m_state.hostName},
            {"terms", GameWords::terms(m_state.contest.terms())},
            {"rule", GameWords::ruleOf(m_state.contest.game.rules())},
            {"words", MatchWords::forPage()}};
}

protocol::ShownState Host::shownState(Lobby::Role role, const QString& language)
{
    const ThreadTranslator::Scope inLanguage(m_translator, language);
    MatchState state = m_state;
    state.contest.clock = m_clock.read();
    const auto guestName = m_guest.token.isEmpty() ? std::nullopt : std::optional(m_guest.name);
    return {state,
            protocol::viewOf(state, {role == Lobby::Role::Guest, guestName, m_clock.runsFor(),
                                     connection() == Connection::Lost, requestOutcome()})};
}

void Host::admit(Link* link, const protocol::Hello& hello)
{
    // The same process may reconnect before its old link times out. Another process must wait.
    const bool isFree = m_guest.token.isEmpty() || m_isSeatReopened ||
                        (hello.token == m_guest.token && (connection() != Connection::Connected ||
                                                          hello.instance == m_guest.instance));
    if (!isFree || connection() == Connection::Ended) {
        link->refuse(Code::SeatTaken);
        return;
    }
    const auto lacks = [&](const QString& feature) { return !hello.features.contains(feature); };
    if (std::ranges::any_of(protocol::featuresFor(m_state), lacks)) {
        link->refuse(Code::Version);
        m_hasRefusedGuest = true;
        emit changed();
        return;
    }
    readTime();
    if (!m_guest.token.isEmpty() && hello.token != m_guest.token)
        handSeatOver(hello);
    m_isTimed = true;
    m_state.allowsDraws = m_state.contest.declared == Ending::agreedDraw() || !lacks("draw");
    if (lacks("draw") && m_state.question &&
        m_state.question->action == protocol::MatchAction::Draw)
        m_state.question.reset();
    if (m_link && m_isPeerAPage)
        m_link->refuse(Code::SeatTaken); // Or another tab would keep reconnecting.
    else if (m_link)
        m_link->drop();
    m_isSeatReopened = false;
    m_isPeerAPage = hello.wantsView();
    m_link = link;
    m_guest = hello;
    link->setParent(this);
    connect(link, &Link::received, this, &Host::handle);
    connect(link, &Link::receivedMalformed, this,
            [this] { m_link->send(protocol::Error{Code::Malformed}); });
    connect(link, &Link::lost, this, [this] {
        setConnection(Connection::Lost);
        m_spectators.update();
    });
    show(m_state, m_guest.name);
    releaseClock();
    setConnection(Connection::Connected);
    publish();
}

void Host::handSeatOver(const protocol::Hello& newcomer)
{
    show(m_state, m_guest.name); // The time may have just run out.
    forgetOutcome();
    m_state.question.reset();
    const bool isSomeoneElse = newcomer.name.compare(m_guest.name, Qt::CaseInsensitive) != 0;
    // A program, unlike the page, would store a finished round as one that it had played, and would
    // expect one that it took over to count in the score.
    const bool isProgram = !newcomer.wantsView();
    const bool isBegun = protocol::hasActed(m_state, protocol::Seat::Guest);
    if (m_state.contest.ending().isOver() ? isSomeoneElse || isProgram
                                          : isSomeoneElse && isProgram && isBegun)
        m_state = protocol::rematch(m_state);
    if (!isSomeoneElse)
        return;
    m_state.earlier = {};
    show(m_state, newcomer.name);
    if (protocol::hasActed(m_state, protocol::Seat::Guest)) {
        m_state.isPractice = true;
        makeRoundPractice();
    }
}

void Host::handle(const protocol::Message& message)
{
    if (const auto* request = std::get_if<protocol::GuestRequest>(&message)) {
        handleRequest(*request);
    } else if (const auto* ping = std::get_if<protocol::Ping>(&message)) {
        m_acknowledgedRevision = std::max(m_acknowledgedRevision, ping->revision);
        finishLeaving();
    } else if (std::holds_alternative<protocol::Leave>(message)) {
        if (m_isPeerAPage)
            m_link->send(protocol::Leave{}); // A page has no other way to know that it was heard.
        handleLeave();
    } else {
        m_link->send(protocol::Error{Code::Malformed});
    }
}

void Host::handleRequest(const protocol::GuestRequest& request)
{
    if (request.number <= m_state.acknowledged)
        return;
    readTime();
    if (m_isPeerAPage && request.turn < m_state.turn)
        noteLateRequest(request.action);
    protocol::Applied after = protocol::receive(m_state, request);
    if (needsConsent(request.action) && m_state.isAskedBy(protocol::Seat::Guest))
        std::get<MatchState>(after).question = m_state.question;
    if (const auto* denial = std::get_if<protocol::Denial>(&after)) {
        m_link->send(protocol::Error{*denial == protocol::Denial::OutOfTurn ? Code::OutOfTurn
                                                                            : Code::IllegalMove});
        return;
    }
    m_state = std::get<MatchState>(std::move(after));
    publish();
}

void Host::readTime()
{
    m_state.contest.clock = m_clock.read();
    if (m_state.contest.isOutOfTime() && !isLeaving())
        m_state =
            std::get<MatchState>(protocol::apply(m_state, seat(), protocol::MatchAction::Timeout));
}

void Host::publish()
{
    // After a round that was taken over, the next one counts again.
    if (m_state.isPractice && m_state.beginning.isEmpty() &&
        m_state.turn == m_state.firstTurnOfRound) {
        m_state.isPractice = false;
        m_state.earlier = {};
    }
    const bool isRunning = m_isTimed && !m_state.contest.ending().isOver() && !isLeaving();
    m_clock.set(m_state.contest.clock, isRunning ? m_state.contest.actor() : Mark::None);
    ++m_state.revision;
    if (!m_guest.token.isEmpty())
        show(m_state, m_guest.name);
    saveAndSend();
    emit changed();
}

void Host::saveState()
{
    save({.token = m_guest.token,
          .code = m_invitation.code,
          .spectatorCode = m_spectatorCode,
          .guestName = m_guest.name,
          .isGuestAPage = m_isPeerAPage});
}

/// While many states wait for the store, only the latest change is queued after them, so that a
/// flood of requests cannot fill the memory.
void Host::saveAndSend()
{
    constexpr int mostUnsaved = 16;
    if (m_unsavedStates >= mostUnsaved || m_savedRevision == m_state.revision)
        return;
    m_savedRevision = m_state.revision;
    saveState();
    if (m_guest.wantsView())
        sendWhenSaved(shownState(Lobby::Role::Guest, m_guest.language));
    else
        sendWhenSaved(m_state);
    m_spectators.update();
    ++m_unsavedStates;
    whenReady(store().saved(), this, [this] {
        --m_unsavedStates;
        saveAndSend();
    });
}

} // namespace noughts
