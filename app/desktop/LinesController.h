#pragma once

#include "app/activities/Activities.h"
#include "app/session/CoachWorker.h"
#include "app/session/EngineMessages.h"
#include "app/session/EnginePlayer.h"
#include "engine/coach/BestLines.h"
#include "ui/MainWindow.h"

#include <QElapsedTimer>
#include <QSettings>

namespace noughts {

/// The engine panel: analysis of a study's position, by Noughts or another engine, until it is
/// turned off.
class LinesController final : public QObject {
    Q_OBJECT

public:
    LinesController(MainWindow& window, Activities& activities, QSettings& settings,
                    std::uint64_t seed, const Clock& clock, QObject* parent);

private:
    void addSettings();
    void addSetting(QMenu& menu, const char* key, int usual, const QList<int>& values,
                    const std::function<QString(int)>& text);
    void listEngines(QMenu& menu);
    int setting(const char* key, int usual, int most) const;
    void toggle(bool isOn);
    void follow();
    void restart();
    void askOtherEngine(const QString& program);
    void showLines(const BestLines& found);
    void showReport(const EngineReport& report);
    /// Fills in whose values they are, the depth and the bar.
    void summarise(std::optional<int> depth, std::optional<double> chance);
    void playLine(const std::vector<Cell>& moves);

    MainWindow& m_window;
    Activities& m_activities;
    QSettings& m_settings;
    CoachWorker m_worker;
    std::optional<Board> m_position;
    EngineView m_view;
    /// Of the outside engine's report that is on show.
    std::optional<int> m_reportedDepth;
    QElapsedTimer m_running;
    Tempo m_tempo;
    std::unique_ptr<EnginePlayer> m_other;
};

} // namespace noughts
