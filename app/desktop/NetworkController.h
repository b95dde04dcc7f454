#pragma once

#include "app/desktop/Controller.h"
#include "app/network/NetworkMatch.h"
#include "ui/dialogs/AskDialog.h"

#include <QActionGroup>

namespace noughts {

/// Hosting and joining, and the panel of a network match.
class NetworkController final : public Controller {
    Q_OBJECT

public:
    /// `person` gives the user, with their name.
    NetworkController(const Workspace& workspace, std::function<Participant()> person,
                      QObject* parent);

    /// Takes up the match that the window was in when it was closed, if there was one.
    void resume();
    bool hasMatch() const { return m_match != nullptr; }

private:
    void ask(const AskDialog::Words& words, const QStringList& choices,
             const std::function<void(const QString&)>& begin);
    void host(const Invitation& address, const Rules& rules);
    void join(const Invitation& invitation);
    void adopt(std::unique_ptr<NetworkMatch> match, const QString& howToResume);
    void finish(const QString& problem);
    void showMatch();
    NetworkMatch::Setting setting() const;

    std::function<Participant()> m_person;
    /// They play again after the match.
    Lineup m_playersBefore;
    std::unique_ptr<NetworkMatch> m_match;
    bool m_isHost = false;
    /// Host and Join, which are off during a match.
    QActionGroup m_beginnings{this};
};

} // namespace noughts
