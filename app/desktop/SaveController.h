#pragma once

#include "app/activities/Activities.h"
#include "app/files/SavePlan.h"
#include "app/session/WorkerThread.h"
#include "ui/MainWindow.h"

#include <QSettings>

namespace noughts {

/// Writes the game on show to a file. It asks before anything is lost.
class SaveController final : public QObject {
    Q_OBJECT

public:
    SaveController(MainWindow& window, Activities& activities, QSettings& settings);

    /// The game that has just come to the board is this one.
    void noteOpened(const GameSource& source, int index);

signals:
    void refused(const QString& reason);
    void saved(const noughts::SavePlan::Saved& saved);

private:
    /// The files of the game on show, the latest first.
    QList<FileOrigin> origins() const;
    void save(const QString& path);
    void askForCharset(const GameToSave& game, const QString& path);
    /// Carries it out at once where nothing is lost.
    void confirmPlan(const SavePlan& plan);
    void carryOut(const SavePlan& plan, const QUuid& subject);
    /// Shows the UserError that `work` may throw.
    void attempt(const std::function<void()>& work);

    MainWindow& m_window;
    Activities& m_activities;
    QSettings& m_settings;
    /// By Scene::subject, for the games that have been saved.
    QHash<QUuid, QList<FileOrigin>> m_origins;
    /// The game that was last opened, and its place in the source.
    std::optional<GameSource> m_source;
    int m_index = 0;
    /// What has been chosen for a library since then.
    std::optional<Charset> m_lastCharset;
    WorkerThread m_previewing{"charsets"};
};

} // namespace noughts
