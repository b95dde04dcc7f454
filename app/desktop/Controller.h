#pragma once

#include "app/activities/Activities.h"
#include "app/play/People.h"
#include "ui/MainWindow.h"

#include <QSettings>

namespace noughts {

/// What every controller works with. Each outlives the controllers.
struct Workspace {
    MainWindow& window;
    Activities& activities;
    Store& store;
    PlayerFactory& players;
    QSettings& settings;
    People& people;
    /// For the coach.
    std::uint64_t seed = 0;
    Clock clock;
};

/// Wires one feature of the window to the activities.
class Controller : public QObject {
protected:
    Controller(Workspace workspace, QObject* parent)
        : QObject(parent), m_workspace(std::move(workspace))
    {
    }

    const Workspace& workspace() const { return m_workspace; }
    MainWindow& window() const { return m_workspace.window; }
    const Actions& commands() const { return m_workspace.window.commands(); }
    Activities& activities() const { return m_workspace.activities; }
    PlayActivity& play() const { return m_workspace.activities.play(); }
    /// Who is playing Play's round.
    const Lineup& lineup() const { return play().round().players; }
    Store& store() const { return m_workspace.store; }
    PlayerFactory& players() const { return m_workspace.players; }
    People& people() const { return m_workspace.people; }
    QSettings& settings() const { return m_workspace.settings; }

    /// Adds a menu item for a stored yes-or-no setting. `apply` is called now and on each change.
    void addSwitch(QMenu& menu, const QString& text, const QString& key, bool usual,
                   const std::function<void(bool)>& apply)
    {
        QAction* action = menu.addAction(text);
        action->setCheckable(true);
        action->setChecked(settings().value(key, usual).toBool());
        apply(action->isChecked());
        connect(action, &QAction::toggled, this, [this, key, apply](bool isOn) {
            settings().setValue(key, isOn);
            apply(isOn);
        });
    }

private:
    Workspace m_workspace;
};

} // namespace noughts
