#pragma once

#include "app/desktop/Controller.h"
#include "app/files/GameSource.h"

#include <QFileDialog>

namespace noughts {

/// Games in and out of the window: files, the clipboard, drops and pictures.
class FileController final : public Controller {
    Q_OBJECT

public:
    FileController(const Workspace& workspace, QObject* parent);

    /// Opens one of the source's games for study, and says what was left out of it. Every game
    /// from a file or the clipboard comes to the board by this.
    void study(const GameSource& source, int index, TreeRecord whole);
    /// Puts a file first in the recent ones.
    void remember(const QString& path);

private:
    QFileDialog& askForFile(QFileDialog::AcceptMode mode, const QStringList& filters,
                            const QString& extension, void (FileController::*act)(const QString&));
    void open(const QString& path);
    void save(const QString& path);
    void exportImage(const QString& path);
    void paste(const QString& text);
    /// Shows the UserError that `work` may throw.
    void attempt(const std::function<void()>& work);
    void noteFile(const QString& path);
    void listRecent();
    void openSource(const GameSource& source);
    void askForGame(const GameSource& source);

    /// The last source with several games.
    std::optional<GameSource> m_collection;
    /// The game that was last opened or saved, and its file, if that holds no others.
    QUuid m_filedGame;
    QString m_file;
};

} // namespace noughts
