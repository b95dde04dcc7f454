#pragma once

#include "app/activities/Activities.h"
#include "app/desktop/Launch.h"
#include "app/desktop/Loading.h"
#include "app/desktop/SaveController.h"
#include "app/session/WorkerThread.h"
#include "ui/MainWindow.h"

#include <QSettings>

namespace noughts {

/// Games into the window, from files, the clipboard and drops, and out of it to the clipboard.
class FileController final : public QObject {
    Q_OBJECT

public:
    FileController(MainWindow& window, Activities& activities, QSettings& settings,
                   QObject* parent);
    ~FileController() override;

    /// Opens one of the source's games for study, and says what was left out of it. Every game
    /// from a file or the clipboard comes to the board by this.
    void study(const GameSource& source, int index, TreeRecord whole);
    /// Reads the launch's large file beside the window, and then does the same.
    void openLarge(const Launch& launch);
    /// Says what is amiss with a game that has come to the board, and lets its charset be chosen.
    void noteOpened(const GameSource& source, int index, const TreeRecord& whole);
    /// Puts a file first in the recent ones.
    void remember(const QString& path);

private:
    struct Opened {
        GameSource source;
        int index = 0;
        /// Those that it was studied under, unless they were only assumed.
        std::optional<Rules> rules{};
    };

    using Next = AfterLoading;

    void open(const QString& path);
    void paste(const QString& text);
    void listRecent();
    /// Does the work at once for few bytes, and otherwise on a thread, with Cancel. It may throw
    /// UserError.
    void load(const QString& path, qint64 size, const std::function<Next()>& work);
    // Such work. These touch nothing of the window.
    Next opening(const GameSource& source);
    Next reading(const Opened& game);
    Next studying(const GameSource& source, int index, TreeRecord whole);
    Next listing(const GameSource& source);

    void showGames(const GameSource& source, const QList<QStringList>& rows);
    void openGame(const Opened& game);
    void askForGame(const GameSource& source);
    void askForCharset(const Opened& game);
    /// With a button to choose the charset, where that is in doubt.
    void showTrouble(const QString& trouble, const Opened& game, bool isDamaged);
    void noteSaved(const SavePlan::Saved& saved);

    MainWindow& m_window;
    Activities& m_activities;
    QSettings& m_settings;
    SaveController m_saving;
    /// The game that was last opened.
    std::optional<Opened> m_opened;
    /// What the thread is doing.
    QFuture<void> m_work;
    WorkerThread m_loading{"opening"};
};

} // namespace noughts
