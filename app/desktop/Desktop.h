#pragma once

#include "app/session/Session.h"
#include "app/session/Settings.h"
#include "app/storage/Archive.h"
#include "engine/records/Record.h"
#include "ui/MainWindow.h"

namespace noughts {

class NetworkController;

/// What the window begins with.
struct Launch {
    Q_DECLARE_TR_FUNCTIONS(noughts::Launch)

public:
    std::optional<Record> record{};
    /// The file that the record came from, if any.
    QString path{};
    std::optional<Lineup> players{};
    std::optional<std::chrono::milliseconds> time{};
    std::uint64_t seed = 0;
    /// What the coach's time limits are read from.
    Clock clock = std::chrono::steady_clock::now;
    // Only where the window takes the place of another.
    std::shared_ptr<Archive> archive{};
    std::optional<Round> round{};

    /// Throws UserError.
    static Launch parse(const QStringList& words);
};

/// The whole desktop program: a Session, its window, and the controllers between them.
class Desktop {
public:
    explicit Desktop(const Launch& launch);

    MainWindow& window() { return m_window; }
    Session& session() { return m_session; }
    Archive& archive() { return *m_archive; }

    /// What a window needs to go on from here, even where the store could not be written.
    Launch handOver();

private:
    /// False where another window has the last round.
    bool resume(const Lineup& players, bool areChosen);

    Settings m_settings;
    std::shared_ptr<Archive> m_archive;
    Session m_session;
    MainWindow m_window;
    /// Owns the controllers, which go before anything that they use.
    QObject m_controllers;
    NetworkController* m_network = nullptr;
};

} // namespace noughts
