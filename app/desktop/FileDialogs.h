#pragma once

#include <QFileDialog>
#include <QSettings>

#include <functional>

// Asking for a file, and the recent files, whose first gives the folder to begin in.

namespace noughts {

QStringList recentFiles(const QSettings& settings);
void noteRecentFile(QSettings& settings, const QString& path);
/// The file's name as the window shows it: on one line, without its folder.
QString fileNameOf(const QString& path);
/// For askForFileToWrite(): that of a game's own file or, with an empty path, the date and time.
QString stemToOffer(const QString& path);

/// For the files that games are read from.
QStringList gameFileFilters();

/// These dialogs are opened without blocking.
QFileDialog& askForFileToOpen(QWidget& window, const QSettings& settings,
                              const QStringList& filters);
QFileDialog& askForGameFiles(QWidget& window, const QSettings& settings);
QFileDialog& askForFolder(QWidget& window, const QSettings& settings);
/// Each filter has one extension, which a name without a known one is given. `stem` is a name or a
/// whole path, less its extension. It is for `act` to ask before it replaces a file.
QFileDialog& askForFileToWrite(QWidget& window, const QSettings& settings,
                               const QStringList& filters, const QString& stem,
                               std::function<void(const QString& path)> act);

} // namespace noughts
