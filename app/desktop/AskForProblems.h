#pragma once

#include "app/paper/Problems.h"
#include "ui/MainWindow.h"

#include <QSettings>

namespace noughts {

using TakeProblems = std::function<void(const QString& name, std::vector<Problem> problems)>;

/// Asks for a file, and hands over its name and its problems, of which there is at least one. A
/// large one is read on a thread, with Cancel. The window says what is wrong with a file.
void askForProblems(MainWindow& window, const QSettings& settings, const TakeProblems& take);

} // namespace noughts
