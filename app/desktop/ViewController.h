#pragma once

#include "ui/MainWindow.h"
#include "ui/style/Theme.h"

#include <QSettings>

namespace noughts {

/// The View menu, and the size of the window from one run to the next.
class ViewController final : public QObject {
    Q_OBJECT

public:
    /// The event loop ends with this where the window must be built again.
    static constexpr int rebuildStatus = 75;

    ViewController(MainWindow& window, QSettings& settings, QObject* parent);
    ~ViewController() override;

private:
    void addAppearance(const QString& text, const QString& key, Appearance appearance);

    void addCoordinates();
    void addLanguages();
    void restoreGeometry();

    MainWindow& m_window;
    QSettings& m_settings;
    QActionGroup m_appearances{nullptr};
    QActionGroup m_languages{nullptr};
    Appearance m_appearance = Appearance::System;
};

} // namespace noughts
