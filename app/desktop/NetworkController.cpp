#include "app/desktop/NetworkController.h"

#include "app/network/Guest.h"
#include "app/network/Host.h"
#include "app/storage/GameFiles.h"
#include "app/wording/GameWords.h"
#include "app/wording/UserError.h"
#include "engine/records/GameText.h"

#include <QClipboard>
#include <QGuiApplication>

namespace noughts {
namespace {

using protocol::Deed;

/// "INVITATION" for a guest, and "INVITATION RULES" for a host.
constexpr auto matchKey = "window's match";

} // namespace

NetworkController::NetworkController(const Workspace& workspace,
                                     std::function<Participant()> person, QObject* parent)
    : Controller(workspace, parent), m_person(std::move(person))
{
    QMenu& menu = window().opponentMenu();
    menu.addSeparator();
    QAction* hosting = menu.addAction(tr("&Host a Game…"), this, [this] {
        ask({tr("Host a Game"),
             tr("You will get an invitation to send to a friend, and play %1. The link is not "
                "encrypted: use it on a home network or a VPN.")
                 .arg(GameWords::rules(session().game().rules())),
             tr("Your &address:"), tr("Host")},
            Invitation::localAddresses(), [this](const QString& text) {
                host(QHostAddress(text.trimmed()).isNull() ? Invitation::parseAddress(text)
                                                           : Invitation{text.trimmed()},
                     session().game().rules());
            });
    });
    QAction* joining = menu.addAction(tr("&Join a Game…"), this, [this] {
        const QString copied = QGuiApplication::clipboard()->text().trimmed().left(200);
        ask({tr("Join a Game"), tr("Paste or type the invitation that your friend sent you."),
             tr("&Invitation:"), tr("Join")},
            copied.startsWith("ws://", Qt::CaseInsensitive) ? QStringList{copied} : QStringList(),
            [this](const QString& text) { join(Invitation::parse(text)); });
    });
    m_beginnings.addAction(hosting);
    m_beginnings.addAction(joining);
    for (const auto& [action, deed] :
         {std::pair{commands().undo, Deed::Undo}, {commands().newRound, Deed::Rematch}}) {
        connect(action, &QAction::triggered, this, [this, wish = deed] {
            if (m_match)
                m_match->act(wish);
        });
    }
    connect(&session(), &Session::changed, this, [this] {
        if (!session().isShared() && !session().isAside())
            m_playersBefore = session().players();
        showMatch();
    });
}

void NetworkController::resume()
{
    const QStringList kept = archive().value(matchKey).split(u' ', Qt::SkipEmptyParts);
    try {
        if (kept.size() == 1)
            join(Invitation::parse(kept[0]));
        else if (kept.size() == 2)
            host(Invitation::parse(kept[0]), GameFiles::fromText(kept[1]).game.rules());
    } catch (const UserError& error) {
        finish(error.message());
    }
}

void NetworkController::ask(const AskDialog::Words& words, const QStringList& choices,
                            const std::function<void(const QString&)>& begin)
{
    auto* dialog = new AskDialog(words, choices, &window());
    connect(dialog, &AskDialog::answered, this, [dialog, begin](const QString& text) {
        try {
            begin(text);
            dialog->accept();
        } catch (const UserError& error) {
            dialog->showProblem(error.message());
        }
    });
    dialog->open();
}

void NetworkController::host(const Invitation& address, const Rules& rules)
{
    auto match = std::make_unique<Host>(setting(), address, Game(rules), Mark::X);
    const QString howToResume =
        match->invitation().text() + u' ' + QString::fromStdString(rulesText(rules));
    m_isHost = true;
    adopt(std::move(match), howToResume);
}

void NetworkController::join(const Invitation& invitation)
{
    m_isHost = false;
    adopt(std::make_unique<Guest>(setting(), invitation), invitation.text());
}

void NetworkController::adopt(std::unique_ptr<NetworkMatch> match, const QString& howToResume)
{
    m_match = std::move(match);
    m_beginnings.setEnabled(false);
    archive().setValue(matchKey, howToResume);
    window().notice().setMessage({});
    connect(m_match.get(), &NetworkMatch::statusChanged, this, &NetworkController::showMatch);
    connect(
        m_match.get(), &NetworkMatch::ended, this,
        [this](const QString& problem) {
            finish(problem.isEmpty() && session().isShared() ? tr("The network match has ended.")
                                                             : problem);
        },
        Qt::QueuedConnection);
    showMatch();
}

void NetworkController::finish(const QString& problem)
{
    m_match.reset();
    m_beginnings.setEnabled(true);
    archive().setValue(matchKey, {});
    window().networkPanel().dismiss();
    session().endSharing(m_playersBefore);
    window().notice().setMessage(problem);
}

void NetworkController::showMatch()
{
    if (!m_match)
        return;
    const auto doing = [this](Deed deed) { return [this, deed] { m_match->act(deed); }; };
    QString text = m_match->status();
    QList<TaskPanel::Button> buttons;
    if (m_isHost && m_match->connection() == NetworkMatch::Connection::NotYet) {
        const Invitation& invitation = m_match->invitation();
        text += u'\n' + tr("Send them this invitation:") + "\n\n" +
                invitation.text().chopped(invitation.code.size()) + u'\n' + invitation.code;
        buttons.append({tr("Copy Invitation"), [this] {
                            QGuiApplication::clipboard()->setText(m_match->invitation().text());
                        }});
    } else if (const auto deed = m_match->theirQuestion()) {
        buttons = {{tr("Agree"), doing(*deed)}, {tr("Decline"), doing(Deed::Decline)}};
    } else if (m_match->canAsk(Deed::Rematch)) {
        buttons.append({tr("Rematch"), doing(Deed::Rematch)});
    } else if (m_match->canAsk(Deed::Resign)) {
        buttons.append({tr("Resign"), doing(Deed::Resign)});
    }
    buttons.append(
        {session().isShared() ? tr("Leave") : tr("Cancel"), [this] { m_match->leave(); }});
    window().networkPanel().display(tr("Network Match"), text, buttons);
    if (session().isShared()) {
        commands().undo->setEnabled(m_match->canAsk(Deed::Undo));
        commands().newRound->setEnabled(m_match->canAsk(Deed::Rematch));
    }
}

NetworkMatch::Setting NetworkController::setting() const
{
    return {session(), archive(), m_person()};
}

} // namespace noughts
