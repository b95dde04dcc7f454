#pragma once

#include "app/session/Session.h"
#include "app/storage/Archive.h"
#include "engine/records/Record.h"
#include "ui/MainWindow.h"

#include <QSettings>

namespace noughts {

/// What the command line asks of the window.
struct Launch {
    Q_DECLARE_TR_FUNCTIONS(noughts::Launch)

public:
    std::optional<Record> record{};
    /// The file that the record came from, if any.
    QString path{};
    std::optional<Lineup> players{};
    std::optional<std::chrono::milliseconds> time{};
    std::uint64_t seed = 0;

    /// Throws UserError.
    static Launch parse(const QStringList& words);
};

/// The whole desktop program: a Session, its window, and the controllers between them.
class Desktop {
public:
    explicit Desktop(const Launch& launch);

    MainWindow& window() { return m_window; }
    Session& session() { return m_session; }
    Archive& archive() { return m_archive; }

private:
    /// False where another window has the last round.
    bool resume(const Lineup& players, bool areChosen);

    QSettings m_settings;
    Archive m_archive{Archive::Owner::Window};
    Session m_session;
    MainWindow m_window;
    /// Owns the controllers, which go before anything that they use.
    QObject m_controllers;
};

} // namespace noughts
