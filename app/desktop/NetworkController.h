#pragma once

#include "app/activities/Activities.h"
#include "app/play/People.h"
#include "app/session/PlayerFactory.h"
#include "app/storage/Store.h"
#include "ui/MainWindow.h"
#include "ui/dialogs/AskDialog.h"

namespace noughts {

/// Hosting and joining, and taking a match up again after a restart.
class NetworkController final : public QObject {
    Q_OBJECT

public:
    NetworkController(MainWindow& window, Activities& activities, Store& store, People& people,
                      PlayerFactory& players, Clock clock, QObject* parent);

    /// Takes up the match that the window was in when it was closed, if there was one.
    void resume();
    void askToHost(const Terms& terms);

private:
    /// `isUser` says whether a name that nobody has is the user's own.
    using Begin = std::function<void(AskDialog& dialog, const QString& text, const QString& name,
                                     bool isUser)>;

    void askToJoin();
    /// Asks for `field` and the user's name. `begin` may throw UserError.
    void ask(const AskDialog::Words& words, const AskDialog::Field& field, const Begin& begin);

    /// `done` is told why it failed, or nothing.
    void host(const Invitation& address, const Terms& terms, const Participant& person,
              QObject* context, const std::function<void(const QString&)>& done);
    void join(const Invitation& invitation, const Participant& person);
    void adopt(std::unique_ptr<NetworkMatch> match, const Terms& terms,
               const WindowMatch& howToResume);
    /// Beside the window, until the match ends or the seat that it offers is taken.
    void showPoster(const NetworkMatch& match, const QString& title, const Poster& poster);
    void takeUp(const WindowMatch& howToResume);
    void forgetMatch();

    NetworkMatch::Setting setting(const Participant& person) const;

    MainWindow& m_window;
    Activities& m_activities;
    Store& m_store;
    People& m_people;
    PlayerFactory& m_players;
    Clock m_clock;
};

} // namespace noughts
