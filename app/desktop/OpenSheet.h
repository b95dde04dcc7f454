#pragma once

#include "app/activities/Activities.h"
#include "ui/MainWindow.h"
#include "ui/sheets/Sheet.h"

namespace noughts {

/// Shows a new sheet in the place of the board, and deletes it once it has been closed.
inline void openSheet(MainWindow& window, Activities& activities, Sheet* sheet,
                      const QString& backText)
{
    window.adopt(*sheet);
    // A closed activity is disconnected from everything, so a child of it tells when it has gone.
    const auto* lifetime = new QObject(&activities.openSheet(*sheet, backText));
    QObject::connect(lifetime, &QObject::destroyed, sheet, &QObject::deleteLater);
}

} // namespace noughts
