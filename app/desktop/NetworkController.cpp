#include "app/desktop/NetworkController.h"

#include "app/desktop/PeopleController.h"
#include "app/network/Guest.h"
#include "app/network/Host.h"
#include "app/session/Names.h"
#include "app/wording/GameWords.h"
#include "app/wording/UserError.h"
#include "ui/dialogs/Confirm.h"
#include "ui/dialogs/PosterDialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>

namespace noughts {

NetworkController::NetworkController(MainWindow& window, Activities& activities, Store& store,
                                     People& people, PlayerFactory& players, Clock clock,
                                     QObject* parent)
    : QObject(parent),
      m_window(window),
      m_activities(activities),
      m_store(store),
      m_people(people),
      m_players(players),
      m_clock(std::move(clock))
{
    connect(m_window.commands().host, &QAction::triggered, this,
            [this] { askToHost(m_activities.play().series().terms()); });
    connect(m_window.commands().join, &QAction::triggered, this, &NetworkController::askToJoin);
}

void NetworkController::resume()
{
    whenReady(m_store.askWindowMatch(), this, [this](const std::optional<WindowMatch>& match) {
        if (!match)
            return;
        whenReady(m_store.claimMatch(), this, [this, match](bool isOurs) {
            if (isOurs)
                takeUp(*match);
        });
    });
}

void NetworkController::askToHost(const Terms& terms)
{
    const QStringList addresses = Invitation::localAddresses();
    ask({tr("Host a Game"),
         tr("You will play %1. Your friend joins from a phone, a web browser or their own "
            "Noughts. The link is not encrypted: use it on a home network or a VPN.")
             .arg(GameWords::terms(terms)),
         tr("Host")},
        {tr("Your &address:"), addresses.first(), addresses},
        [this, terms](AskDialog& dialog, const QString& text, const QString& name, bool isUser) {
            const Invitation address = QHostAddress(text.trimmed()).isNull()
                                           ? Invitation::parseAddress(text)
                                           : Invitation{text.trimmed()};
            host(address, terms, m_people.called(name, isUser), &dialog,
                 [&dialog](const QString& problem) {
                     problem.isEmpty() ? dialog.accept() : dialog.showProblem(problem);
                 });
        });
}

void NetworkController::askToJoin()
{
    const QString copied = QGuiApplication::clipboard()->text().trimmed().left(200);
    const bool isInvitation = copied.contains(QRegularExpression(
        R"(^(ws|http)://\S+:\d+/\w+/?$)", QRegularExpression::CaseInsensitiveOption));
    ask({tr("Join a Game"),
         tr("Paste or type the invitation or the address that your friend gave you."), tr("Join")},
        {tr("&Invitation:"), isInvitation ? copied : QString()},
        [this](AskDialog& dialog, const QString& text, const QString& name, bool isUser) {
            const Invitation invitation = Invitation::parse(text);
            join(invitation, m_people.called(name, isUser));
            dialog.accept();
        });
}

void NetworkController::ask(const AskDialog::Words& words, const AskDialog::Field& field,
                            const Begin& begin)
{
    auto* dialog =
        new AskDialog(words, {field, {tr("Your &name:"), m_people.user().name}}, &m_window);
    connect(dialog, &AskDialog::answered, this, [this, dialog, begin](const QStringList& texts) {
        const QString name = tidyName(texts[1]);
        const auto goOn = [dialog, begin, texts, name](bool isNew) {
            try {
                if (dialog->isVisible())
                    begin(*dialog, texts[0], name, !isNew);
            } catch (const UserError& error) {
                dialog->showProblem(error.message());
            }
        };
        const Participant user = m_people.user();
        if (name.isEmpty() || !user.name.isEmpty() || m_people.find(name))
            goOn(true);
        else
            PeopleController::askIfNew(m_store, *dialog, user,
                                       GameWords::plainName(Lineup{user}, Mark::X), name, goOn);
    });
    dialog->open();
}

void NetworkController::host(const Invitation& address, const Terms& terms,
                             const Participant& person, QObject* context,
                             const std::function<void(const QString&)>& done)
{
    const auto listen = [=, this](const std::optional<StoredMatch>& kept) {
        if (!m_activities.top().permissions().leaving)
            return; // It was asked for twice.
        try {
            auto match =
                std::make_unique<Host>(setting(person), address, Contest(terms), Mark::X, kept);
            const WindowMatch howToResume{match->invitation().text(), person.id(), terms};
            adopt(std::move(match), terms, howToResume);
            done({});
        } catch (const UserError& error) {
            done(error.message());
        }
    };
    if (address.port == 0)
        listen({});
    else
        whenReady(m_store.askMatch(MatchKey::ofHost(address.port)), context, listen);
}

void NetworkController::join(const Invitation& invitation, const Participant& person)
{
    adopt(std::make_unique<Guest>(setting(person), invitation),
          {m_activities.play().round().contest.game.rules()}, {invitation.text(), person.id()});
}

void NetworkController::adopt(std::unique_ptr<NetworkMatch> match, const Terms& terms,
                              const WindowMatch& howToResume)
{
    // Of two windows in a match each, only the first can be resumed.
    whenReady(m_store.claimMatch(), this, [this, howToResume](bool isOurs) {
        if (isOurs)
            m_store.keep(change::SetWindowMatch{howToResume});
    });
    connect(match.get(), &NetworkMatch::ended, this, &NetworkController::forgetMatch);
    const NetworkActivity::Services services{
        [this](const QString& text, const QString& confirmation) {
            QGuiApplication::clipboard()->setText(text);
            m_window.notice().confirm(confirmation);
        },
        [this, played = match.get()](const QString& title, const Poster& poster) {
            showPoster(*played, title, poster);
        },
        [this](const QString& question, const Button& yes) {
            confirm(&m_window, question, yes.text, yes.act);
        }};
    m_activities.openMatch(
        std::make_unique<NetworkActivity>(std::move(match), terms, services, m_clock));
}

void NetworkController::showPoster(const NetworkMatch& match, const QString& title,
                                   const Poster& poster)
{
    delete m_window.findChild<PosterDialog*>();
    auto* dialog = new PosterDialog(title, poster, &m_window);
    connect(&match, &NetworkMatch::ended, dialog, &QDialog::reject);
    if (poster.address == match.invitation().pageAddress()) {
        connect(&match, &NetworkMatch::changed, dialog, [&match, dialog] {
            if (match.connection() == NetworkMatch::Connection::Connected)
                dialog->reject();
        });
    }
    dialog->show();
}

void NetworkController::takeUp(const WindowMatch& howToResume)
{
    const Participant person =
        m_people.named(Participant::ofId(howToResume.person).value_or(Participant{}));
    const auto report = [this](const QString& problem) {
        if (problem.isEmpty())
            return;
        forgetMatch();
        m_window.notice().setMessage(problem);
    };
    try {
        const Invitation invitation = Invitation::parse(howToResume.invitation);
        if (howToResume.terms)
            host(invitation, *howToResume.terms, person, this, report);
        else
            join(invitation, person);
    } catch (const UserError& error) {
        report(error.message());
    }
}

void NetworkController::forgetMatch()
{
    whenReady(m_store.claimMatch(), &m_store, [store = &m_store](bool isOurs) {
        if (isOurs)
            store->keep(change::SetWindowMatch{});
        store->releaseMatch();
    });
}

NetworkMatch::Setting NetworkController::setting(const Participant& person) const
{
    return {m_store, m_players, person};
}

} // namespace noughts
