#pragma once

#include "app/cli/ConsoleView.h"
#include "app/play/Series.h"

#include <QCoreApplication>

#include <future>

namespace noughts {

/// A local game in the terminal, which reads input only when it needs some.
class ConsoleGame {
    Q_DECLARE_TR_FUNCTIONS(noughts::ConsoleGame)

public:
    /// Without `rounds`, a person is asked after each round, and two computers play one.
    ConsoleGame(Series& series, Store& store, std::optional<qint64> rounds);

    /// Returns after the last round, a "quit", the end of input or a signal to end. Throws
    /// UserError where a program cannot be told of the game.
    void run();

private:
    void awaitChange() const;
    bool continueAfterRound();
    /// False where the user is done.
    bool ask(const QString& question);
    /// Waits for m_line, while the clock runs. False where the time runs out or a signal comes
    /// first.
    bool awaitLine();
    void offerDraw();
    void obey(const QString& input);
    void beginNextRound();
    void showPosition();

    Series& m_series;
    Table& m_table;
    Store& m_store;
    ConsoleView m_view;
    std::optional<qint64> m_roundsLeft;
    Contest m_beginning;
    std::future<std::optional<QString>> m_line;
    bool m_hasChanged = true;
    QObject m_connections;
};

} // namespace noughts
