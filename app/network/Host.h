#pragma once

#include "app/network/Lobby.h"
#include "app/network/NetworkMatch.h"
#include "app/network/Spectators.h"
#include "app/wording/ThreadTranslator.h"

namespace noughts {

/// The seat that listens, and keeps the MatchState.
class Host final : public NetworkMatch {
    Q_OBJECT

public:
    /// Listens at the address, where port 0 takes a free one. If `stored` is a match on these
    /// terms, it is resumed. Throws UserError.
    Host(const Setting& setting, const Invitation& address, const Contest& beginning, Mark ownMark,
         const std::optional<StoredMatch>& stored = {});
    /// Saves the time that is left.
    ~Host() override;

    /// The spectators' address and code.
    Invitation spectatorInvitation() const
    {
        return {m_invitation.host, m_invitation.port, m_spectatorCode};
    }
    int spectatorCount() const { return m_spectators.count(); }
    /// While the link is lost, gives the seat to the next who has the code. A browser may have
    /// forgotten its token.
    void reopenSeat();

private:
    void perform(protocol::MatchAction action, Step step) override;
    bool awaitsAcknowledgement() const override
    {
        return m_acknowledgedRevision < m_state.revision;
    }

    MatchKey storeKey() const override;

    void listen();
    QJsonObject pageSetup(Lobby::Role role, const QStringList& languages);
    /// The state for the guest's page or a watcher's, with the clock as it is now.
    protocol::ShownState shownState(Lobby::Role role, const QString& language);
    void admit(Link* link, const protocol::Hello& hello);
    /// Prepares the match for a guest with another token, who must not be given the old guest's
    /// result.
    void handSeatOver(const protocol::Hello& newcomer);
    void handle(const protocol::Message& message);
    void handleRequest(const protocol::GuestRequest& request);
    /// Writes the time that has passed into the state, and ends the round if it has run out.
    void readTime();
    void publish();
    void saveState();
    void saveAndSend();

    ThreadTranslator m_translator;
    QString m_spectatorCode = Invitation::newCode();
    Spectators m_spectators;
    std::unique_ptr<Lobby> m_lobby;
    /// It runs from when a guest first joins this run of the program, also while the link is lost.
    RunningClock m_clock;
    bool m_isTimed = false;
    /// Its token is empty until someone has joined.
    protocol::Hello m_guest;
    bool m_isSeatReopened = false;
    int m_acknowledgedRevision = 0;
    int m_savedRevision = 0;
    /// States that are waiting for the store.
    int m_unsavedStates = 0;
};

} // namespace noughts
