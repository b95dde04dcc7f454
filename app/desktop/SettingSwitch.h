#pragma once

#include <QMenu>
#include <QSettings>

#include <functional>

namespace noughts {

/// Adds a menu item for a stored yes-or-no setting. `apply` is called now and on each change.
inline void addSwitch(QMenu& menu, QSettings& settings, const QString& text, const QString& key,
                      bool usual, const std::function<void(bool)>& apply)
{
    QAction* action = menu.addAction(text);
    action->setCheckable(true);
    action->setChecked(settings.value(key, usual).toBool());
    apply(action->isChecked());
    QObject::connect(action, &QAction::toggled, action, [&settings, key, apply](bool isOn) {
        settings.setValue(key, isOn);
        apply(isOn);
    });
}

} // namespace noughts
