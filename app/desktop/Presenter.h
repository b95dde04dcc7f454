#pragma once

#include "app/activities/Activities.h"
#include "app/desktop/HintController.h"
#include "app/desktop/ValuesController.h"
#include "ui/MainWindow.h"

namespace noughts {

/// Shows the top activity in the window, and hands it what the user does there.
class Presenter final : public QObject {
    Q_OBJECT

public:
    Presenter(MainWindow& window, Activities& activities, std::uint64_t seed, const Clock& clock,
              QObject* parent);

    void refresh();

private:
    void run(Command command);
    /// Hands a click to the activity, or explains why the rules refuse it if that is not obvious.
    void choose(Cell cell);
    void explainRefusal(Scene& scene) const;
    /// The only place where an action is enabled.
    void enableActions(const Activity::Handlers& handlers, const Activity::Permissions& allowed,
                       const Scene& scene);

    struct Refused {
        Cell cell;
        Refusal refusal = Refusal::Forbidden;
    };

    MainWindow& m_window;
    Activities& m_activities;
    /// It is explained until the activity next changes.
    std::optional<Refused> m_refused;
    HintController m_hint;
    ValuesController m_values;
};

} // namespace noughts
