#pragma once

#include "app/activities/Activities.h"
#include "engine/search/Value.h"
#include "ui/MainWindow.h"

namespace noughts {

/// The Board menu: the presets, the clock, and a dialog for each.
class BoardMenuController final : public QObject {
    Q_OBJECT

public:
    BoardMenuController(MainWindow& window, Activities& activities, QObject* parent);

private:
    void addPreset(const QString& text, const Rules& rules, Value value = Value::Unknown,
                   OpeningRule opening = OpeningRule::None);
    void addClocks();
    void askForRules();
    void askForClock();
    Terms terms() const { return m_activities.play().series().terms(); }
    void choose(const Terms& terms);
    void chooseClock(const TimeControl& clock);
    void showChoice();

    MainWindow& m_window;
    Activities& m_activities;
    QActionGroup m_boards{nullptr};
    QActionGroup m_clocks{nullptr};
    /// A preset's terms have no clock.
    std::vector<std::pair<Terms, QAction*>> m_presets;
    std::vector<std::pair<TimeControl, QAction*>> m_usualClocks;
    QAction* m_otherRules;
    QAction* m_otherClock = nullptr;
};

} // namespace noughts
