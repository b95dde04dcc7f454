#pragma once

#include "app/activities/Activity.h"
#include "app/activities/Faces.h"
#include "app/activities/ResultPause.h"
#include "app/network/Host.h"

namespace noughts {

/// A match with a friend on the network. Once it has ended, its last board and score stay.
class NetworkActivity final : public Activity {
    Q_OBJECT

public:
    /// What it needs from the desktop.
    struct Services {
        std::function<void(const QString& text, const QString& confirmation)> copy;
        std::function<void(const QString& title, const Poster& poster)> showPoster;
        std::function<void(const QString& question, const Button& yes)> confirm;
    };

    NetworkActivity(std::unique_ptr<NetworkMatch> match, const Terms& terms, Services services,
                    Clock clock);

    Scene scene() override;
    Handlers handlers() override;
    Permissions permissions() const override;
    GameCopy copy() const override;
    void choose(Cell cell) override;
    std::optional<Refusal> check(Cell cell) override;

private:
    bool hasEnded() const { return m_match->connection() == NetworkMatch::Connection::Ended; }
    /// Null for a guest.
    Host* host() const { return qobject_cast<Host*>(m_match.get()); }
    Scene waitingScene();
    void addMatchButtons(Task& task);
    /// How things stand, and how many are watching.
    QString status() const;
    void inviteAgain();
    Poster spectatorPoster() const;
    void askToResign() const;
    void askToLeave() const;
    void followMatch();
    void finish(const QString& problem);

    std::unique_ptr<NetworkMatch> m_match;
    /// What is shown until the match begins.
    Terms m_terms;
    Services m_services;
    ResultPause m_pause;
    Moods m_moods;
    QString m_problem;
    /// While waiting, only one address is shown, so that spectators never see the player's.
    bool m_showsSpectatorPoster = false;
    /// Whether a round was going on at the last change.
    bool m_wasOpen = false;
};

} // namespace noughts
