#pragma once

#include "app/session/Session.h"

#include <QCoreApplication>

namespace noughts {

/// Prints a Session in the terminal, and reads a typed move for it.
class ConsoleView {
    Q_DECLARE_TR_FUNCTIONS(noughts::ConsoleView)

public:
    explicit ConsoleView(Session& session) : m_session(session) {}

    /// The last move; the board if a person is to move; and at the end the result and the score.
    void showPosition() const;
    void showGameText() const;
    void showHelp(const QString& commands) const;
    QString turnPrompt() const;
    /// A person must be on turn. Says what is wrong with a bad move.
    void enterMove(const QString& input);

private:
    void showEnd() const;

    Session& m_session;
};

} // namespace noughts
