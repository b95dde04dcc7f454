#pragma once

#include "app/activities/Activities.h"
#include "app/paper/SheetMaker.h"
#include "app/session/CoachWorker.h"
#include "ui/MainWindow.h"

#include <QSettings>

namespace noughts {

class ProblemSheetDialog;

/// Diagrams of the position on show, and sheets of problems.
class PaperController final : public QObject {
    Q_OBJECT

public:
    PaperController(MainWindow& window, Activities& activities, QSettings& settings,
                    std::uint64_t seed, Clock clock, QObject* parent);

private:
    using Entries = QPromise<ProblemSheet::Entry>;
    /// It runs on the worker's thread.
    using SheetJob = std::function<void(SheetMaker&, const std::stop_token&, Entries&)>;

    void openDiagram();
    void copy(const Diagram& diagram);
    void openSheetOfFile(const QString& name, std::vector<Problem> problems);
    void openSheetOfPuzzles();
    /// Asks where the dialog's sheet is to go, closes the dialog and makes the sheet.
    void saveSheet(ProblemSheetDialog& dialog, const SheetJob& job);
    void makeSheet(const ProblemSheet& empty, int count, const SheetJob& job, const QString& path);

    /// Calls `act` only for a name that one of the formats has, and once the user has agreed to
    /// replace any file of that name.
    void askWhere(QDialog& dialog, const QStringList& extensions,
                  const std::function<void(const QString& path)>& act);
    /// Says why, and returns false, if it cannot.
    bool write(const QByteArray& bytes, const QString& path, QWidget& asker);

    MainWindow& m_window;
    Activities& m_activities;
    QSettings& m_settings;
    std::uint64_t m_seed;
    Limits m_limits;
    /// Started for the first sheet.
    std::optional<CoachWorker> m_worker;
};

} // namespace noughts
