#pragma once

#include "app/files/GameSource.h"
#include "app/storage/Store.h"

#include <QCoreApplication>

namespace noughts {

/// What the window begins with.
struct Launch {
    Q_DECLARE_TR_FUNCTIONS(noughts::Launch)

public:
    struct LargeFile {
        QString path;
        QString charset{};
        std::optional<Rules> rules{};
    };

    /// GAME, and the game in it that was asked for, or else the first.
    std::optional<GameSource> source{};
    std::optional<TreeRecord> whole{};
    /// In their place, a file to study that is read only once the window is up.
    std::optional<LargeFile> largeFile{};
    int gameIndex = 0;
    bool isGamePicked = false;
    std::optional<Lineup> players{};
    std::optional<std::chrono::milliseconds> time{};
    /// What is played at once, where the command line gives an opening rule or a clock.
    std::optional<Contest> contest{};
    std::uint64_t seed = 0;
    /// What the game's clock and the coach's time limits are read from.
    Clock clock = std::chrono::steady_clock::now;
    std::function<QDate()> today = [] { return QDate::currentDate(); };
    // Only where the window takes the place of another.
    std::shared_ptr<Store> store{};
    std::optional<Round> round{};
    bool isChoosingLanguage = false;

    /// Throws UserError.
    static Launch parse(const QStringList& words);

    /// A file or a finished game is for study, unless players are named.
    bool playsRecord() const;
};

} // namespace noughts
