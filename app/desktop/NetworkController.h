#pragma once

#include "app/desktop/Controller.h"
#include "app/network/NetworkMatch.h"
#include "ui/dialogs/AskDialog.h"

namespace noughts {

/// Hosting and joining, and the panel of a network match.
class NetworkController final : public Controller {
    Q_OBJECT

public:
    /// `usualPlayers` gives the lineup, with its names, for play after a match.
    NetworkController(const Workspace& workspace, std::function<Lineup()> usualPlayers,
                      QObject* parent);

    /// Takes up the match that the window was in when it was closed, if there was one.
    void resume();

private:
    void ask(const AskDialog::Words& words, const QStringList& choices,
             const std::function<void(const QString&)>& begin);
    void host(const Invitation& address, const Rules& rules);
    void join(const Invitation& invitation);
    void adopt(std::unique_ptr<NetworkMatch> match, const QString& howToResume);
    void finish(const QString& problem);
    void showMatch();
    NetworkMatch::Setting setting() const;

    std::function<Lineup()> m_usualPlayers;
    std::unique_ptr<NetworkMatch> m_match;
    bool m_isHost = false;
};

} // namespace noughts
