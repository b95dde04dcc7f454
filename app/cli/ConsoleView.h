#pragma once

#include "app/session/Round.h"
#include "app/session/Table.h"

#include <QCoreApplication>

namespace noughts {

/// Prints a round in the terminal, and reads a typed move for it.
class ConsoleView {
    Q_DECLARE_TR_FUNCTIONS(noughts::ConsoleView)

public:
    /// It follows both, which must outlive it.
    ConsoleView(const Table& table, const Round& round) : m_table(table), m_round(round) {}

    /// What is played, and its rule unless that is plain k in a row.
    void showTerms() const;
    /// The last move; the board if a person is to move; and at the end the result and the score.
    void showPosition(const Score& score) const;
    void showGameText() const;
    void showHelp(const QString& commands) const;
    QString turnPrompt() const;
    /// Whether it is a letter that drops a mark. It is then no short form of a command.
    bool namesColumn(const QString& input) const;
    /// A person must be on turn. It may be a pass or a choice too. Says what is wrong with a bad
    /// one.
    void enterMove(const QString& input);

private:
    void showOpening() const;
    void showEnd(const Score& score) const;

    const Table& m_table;
    const Round& m_round;
};

} // namespace noughts
