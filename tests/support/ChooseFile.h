#pragma once

#include "tests/support/WindowDriver.h"

#include <QFileDialog>

namespace noughts::test {

/// An empty path takes the name on offer.
inline void answerFileDialog(WindowDriver& app, const QString& path)
{
    auto* dialog = app.window().findChild<QFileDialog*>();
    if (!path.isEmpty())
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(dialog)->accept();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

/// Chooses a menu item, and answers its file dialog.
inline void chooseFile(WindowDriver& app, const QString& item, const QString& path)
{
    app.choose(item);
    answerFileDialog(app, path);
}

} // namespace noughts::test
