#include "app/activities/NetworkActivity.h"

#include "app/activities/TableScene.h"
#include "app/network/MatchWords.h"
#include "app/network/QrCode.h"
#include "app/wording/GameWords.h"

namespace noughts {
namespace {

Poster posterFor(const Invitation& invitation, QString caption)
{
    const auto modules = qrCodeOf(invitation.pageAddress());
    if (QHostAddress(invitation.host).isLoopback())
        caption += u'\n' + NetworkActivity::tr("This address works only on this computer.");
    else if (!modules.empty())
        caption += u'\n' + NetworkActivity::tr("Point a phone's camera at the code to open it.");
    return {caption, invitation.pageAddress(), modules};
}

} // namespace

using protocol::MatchAction;

NetworkActivity::NetworkActivity(std::unique_ptr<NetworkMatch> match, const Terms& terms,
                                 Services services, Clock clock)
    : m_match(std::move(match)),
      m_terms(terms),
      m_services(std::move(services)),
      m_pause(std::move(clock))
{
    warnOfLowTime(*this, m_match->table(), m_match->round());
    connect(m_match.get(), &NetworkMatch::changed, this, &NetworkActivity::followMatch);
    connect(m_match.get(), &NetworkMatch::ended, this, &NetworkActivity::finish);
}

Scene NetworkActivity::scene()
{
    if (!m_match->hasBegun())
        return waitingScene();
    const Round& round = m_match->round();
    Scene scene = tableScene(m_match->table(), round, m_match->score());
    scene.scorecard->title = tr("Match score");
    m_moods.show(*scene.scorecard, m_match->table());
    const QString guide = scene.task && !hasEnded() ? "\n\n" + scene.task->text : QString();
    scene.task = {tr("Network Match"), m_problem.isEmpty() ? status() + guide : m_problem};
    if (hasEnded()) {
        if (!round.ending().isOver())
            scene.headline = scene.spoken =
                m_match->isLeaveUnconfirmed() ? tr("You have left") : tr("The match has ended");
        scene.offers = {Command::Review};
        scene.hasMainOffer = false;
        return scene;
    }

    if (m_match->connection() == NetworkMatch::Connection::Lost && !round.ending().isOver()) {
        // A phone may only be asleep while we think, and our turn goes on.
        scene.isDetailUrgent = true;
        const QString absence = MatchWords::lostConnection(m_match->theirName());
        if (m_match->table().humanOnTurn())
            scene.detail = absence;
        else
            scene.headline = scene.spoken = absence;
    }
    if (const QString news = m_match->news(); !news.isEmpty()) {
        scene.isDetailUrgent = true;
        scene.detail = round.ending().isOver() ? scene.detail + " · " + news : news;
        scene.spoken = news + u' ' + scene.spoken;
    }
    // Consent is given at the top of the window, well away from the buttons that give up.
    if (const auto asked = m_match->theirQuestion()) {
        // A result keeps the headline.
        const bool isOver = round.ending().isOver();
        (isOver ? scene.detail : scene.headline) =
            MatchWords::question(*asked, m_match->theirName());
        scene.isDetailUrgent = scene.isDetailUrgent || isOver;
        scene.spoken = m_match->status();
        scene.offers = {Command::Agree, Command::Decline};
        scene.hasMainOffer = true;
    } else if (m_match->allows(MatchAction::Rematch)) {
        scene.offers = {Command::Rematch};
    }
    addMatchButtons(*scene.task);
    return scene;
}

void NetworkActivity::addMatchButtons(Task& task)
{
    // Only a lost guest calls for one of these. Otherwise most people want to play on.
    task.hasMainButton = host() && m_match->connection() == NetworkMatch::Connection::Lost;
    if (task.hasMainButton)
        task.buttons.append({tr("Invite Again…"), [this] { inviteAgain(); }});
    if (host())
        task.buttons.append({tr("Let Others Watch…"), [this] {
                                 m_services.showPoster(tr("Let Others Watch"), spectatorPoster());
                             }});
    if (m_match->allows(MatchAction::Resign))
        task.buttons.append({tr("Resign…"), [this] { askToResign(); }});
    task.buttons.append({tr("Leave"), [this] { askToLeave(); }});
}

Activity::Handlers NetworkActivity::handlers()
{
    Handlers all = stepHandlers(m_match->table());
    const auto offer = [&](Command command, MatchAction action) {
        if (m_match->allows(action))
            all[command] = [this, action] { m_match->act(action); };
    };
    all[Command::MoveValues] = nullptr;
    offer(Command::Undo, MatchAction::Undo);
    offer(Command::Rematch, MatchAction::Rematch);
    offer(Command::NewRound, MatchAction::Rematch);
    offer(Command::OfferDraw, MatchAction::Draw);
    if (m_match->allows(MatchAction::Resign))
        all[Command::Resign] = [this] { askToResign(); };
    if (const auto asked = m_match->theirQuestion()) {
        offer(Command::Agree, *asked);
        offer(Command::Decline, MatchAction::Decline);
    }
    return all;
}

Activity::Permissions NetworkActivity::permissions() const
{
    return {.leaving = hasEnded(), .studying = hasEnded()};
}

GameCopy NetworkActivity::copy() const
{
    return m_match->hasBegun() ? copyOf(m_match->round()) : GameCopy{{Game(m_terms.rules)}};
}

void NetworkActivity::choose(Cell cell)
{
    // After a loss on time, the click may well have been meant as a move.
    const bool isTimeUp = m_match->round().contest.declared.reason == Ending::Reason::Timeout;
    if (HumanPlayer* human = m_match->table().humanOnTurn())
        human->choose(cell);
    else if (m_match->theirQuestion() != MatchAction::Undo && !isTimeUp && m_pause.admitsClick() &&
             m_match->allows(MatchAction::Rematch))
        m_match->act(MatchAction::Rematch);
}

std::optional<Refusal> NetworkActivity::check(Cell cell)
{
    return checkClick(m_match->table(), cell);
}

Scene NetworkActivity::waitingScene()
{
    Scene scene = boardScene(Game(m_terms.rules), tr("Network Match"),
                             {host() ? GameWords::terms(m_terms) : QString()});
    scene.hasMoves = false;
    scene.task = {tr("Network Match"), status()};
    const auto showOtherAddress = [this] {
        m_showsSpectatorPoster = !m_showsSpectatorPoster;
        emit changed();
    };
    if (host() && m_showsSpectatorPoster) {
        scene.headline = tr("Let Others Watch");
        scene.poster = spectatorPoster();
        scene.task->buttons = {{tr("Invite the Player"), showOtherAddress}};
    } else if (host()) {
        scene.poster =
            posterFor(m_match->invitation(),
                      tr("Your friend opens this address in a browser, on a phone or a computer. "
                         "You must both be on the same Wi-Fi."));
        scene.task->text += "\n\n" + tr("A friend who has Noughts can join with that address too.");
        scene.task->buttons = {{tr("Let Others Watch…"), showOtherAddress}};
    }
    if (scene.poster) {
        scene.spoken = scene.poster->caption + u' ' + scene.poster->address;
        scene.task->buttons.prepend({tr("Copy Address"), [this, address = scene.poster->address] {
                                         m_services.copy(address,
                                                         tr("The address has been copied."));
                                     }});
    }
    scene.task->hasMainButton = scene.poster.has_value();
    scene.task->buttons.append({tr("Cancel"), [this] { m_match->leave(); }});
    return scene;
}

QString NetworkActivity::status() const
{
    const int watchers = host() ? host()->spectatorCount() : 0;
    return m_match->status() +
           (watchers > 0 ? u'\n' + tr("%n watching.", nullptr, watchers) : QString());
}

void NetworkActivity::inviteAgain()
{
    if (m_match->connection() != NetworkMatch::Connection::Lost)
        return;
    host()->reopenSeat();
    m_services.showPoster(tr("Invite Again"),
                          posterFor(m_match->invitation(), MatchWords::invitedAgain()));
}

Poster NetworkActivity::spectatorPoster() const
{
    return posterFor(host()->spectatorInvitation(),
                     tr("Up to %1 people on your network can follow the match at this "
                        "address. They cannot play.")
                         .arg(Spectators::capacity));
}

void NetworkActivity::askToResign() const
{
    m_services.confirm(MatchWords::askToResign(),
                       {tr("&Resign"), [match = QPointer(m_match.get()), id = m_match->round().id] {
                            if (match && match->round().id == id)
                                match->act(MatchAction::Resign);
                        }});
}

void NetworkActivity::askToLeave() const
{
    const Round& round = m_match->round();
    const bool isMidRound = !round.ending().isOver() && round.contest.game.length() > 0;
    if (!isMidRound && (!host() || host()->spectatorCount() == 0)) {
        m_match->leave();
        return;
    }
    m_services.confirm(isMidRound
                           ? tr("Leave in the middle of the round? That ends the match.")
                           : tr("Leave? That ends the match for those who are watching too."),
                       {tr("&Leave"), [match = QPointer(m_match.get())] {
                            if (match)
                                match->leave();
                        }});
}

void NetworkActivity::followMatch()
{
    const bool isOver = m_match->round().ending().isOver();
    const bool hasJustEnded = std::exchange(m_wasOpen, m_match->hasBegun() && !isOver) && isOver;
    if (hasJustEnded)
        m_pause.begin(m_match->round().contest.board(), false);
    emit changed();
    if (hasJustEnded)
        emit resultShown(localResultOf(m_match->round()));
}

void NetworkActivity::finish(const QString& problem)
{
    m_problem = problem;
    if (!m_match->hasBegun())
        emit finished(problem);
    else
        emit changed();
}

} // namespace noughts
