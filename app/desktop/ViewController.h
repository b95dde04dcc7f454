#pragma once

#include "app/desktop/Preferences.h"
#include "ui/MainWindow.h"
#include "ui/style/Theme.h"

namespace noughts {

/// How the window looks, and its size from one run to the next.
class ViewController final : public QObject {
    Q_OBJECT

public:
    /// The event loop ends with this where the window must be built again.
    static constexpr int rebuildStatus = 75;

    ViewController(MainWindow& window, Preferences& preferences, QSettings& settings,
                   QObject* parent);
    ~ViewController() override;

    /// That of the choice in Preferences.
    static QString languageLabel() { return tr("&Language:"); }

private:
    void addAppearances(Preferences& preferences);
    void addLanguages(Preferences& preferences);
    void addCoordinates(Preferences& preferences);
    void addSwitches(Preferences& preferences);

    /// A large grid, whose players name their moves.
    bool isBoardLarge() const;
    /// Until the user chooses, only a large board has coordinates and a move list.
    void followBoard();
    void restoreGeometry();

    MainWindow& m_window;
    QSettings& m_settings;
    Appearance m_appearance = Appearance::System;
};

} // namespace noughts
