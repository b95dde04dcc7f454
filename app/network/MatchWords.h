#pragma once

#include "app/network/RequestOutcome.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace noughts {

/// What the window, the terminal and the page say about a network match.
class MatchWords {
    Q_DECLARE_TR_FUNCTIONS(noughts::MatchWords)

public:
    /// For players who have given no name.
    static QString host() { return tr("Host"); }
    static QString guest() { return tr("Guest"); }

    static QString waitingForGuest() { return tr("Waiting for a friend to join."); }
    /// "Ada offers a draw."
    static QString question(protocol::MatchAction action, const QString& asker);
    static QString waitingFor(const QString& name);
    /// `asked` is the name of the player whose consent was wanted.
    static QString outcome(const protocol::RequestOutcome& outcome, const QString& asked);
    static QString sending(const QString& cell)
    {
        return cell.isEmpty() ? tr("Sending…") : tr("Sending %1…").arg(cell);
    }
    static QString leaving() { return tr("Leaving…"); }
    static QString lostConnection(const QString& name)
    {
        return tr("The connection to %1 is lost.").arg(name);
    }
    static QString invitedAgain()
    {
        return tr(
            "Whoever opens this address next takes your friend's seat, and the match goes on.");
    }
    static QString askToResign() { return tr("Give up this round? It counts as a loss."); }

    static QString draws(int count);
    /// The buttons for an opening's choices, by their steps.
    static QJsonObject choices(const Rules& rules);
    /// The page's own words, by the keys of `Words` in its types.d.ts.
    static QJsonObject forPage();
};

} // namespace noughts
