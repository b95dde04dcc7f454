#pragma once

#include "app/paper/Problems.h"
#include "ui/MainWindow.h"

#include <QSettings>

namespace noughts {

/// Asks for a file, and hands over its name and its problems, of which there is at least one.
/// The window says what is wrong with a file.
void askForProblems(MainWindow& window, const QSettings& settings,
                    std::function<void(const QString& name, std::vector<Problem> problems)> take);

} // namespace noughts
