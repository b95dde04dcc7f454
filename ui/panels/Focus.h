#pragma once

#include <QWidget>

namespace noughts {

/// Gives the focus back to the window if it is inside a panel that is about to change or go.
inline void returnFocusFrom(const QWidget& panel)
{
    if (panel.isAncestorOf(panel.window()->focusWidget()))
        panel.window()->setFocus();
}

} // namespace noughts
