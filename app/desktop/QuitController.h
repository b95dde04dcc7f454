#pragma once

#include "app/storage/Store.h"
#include "ui/MainWindow.h"

#include <QSettings>

namespace noughts {

/// Asks before the window closes on what the store could not take, and offers a file instead.
class QuitController final : public QObject {
    Q_OBJECT

public:
    QuitController(MainWindow& window, Store& store, QSettings& settings, QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// `problem` is why the store, or the file, could not be written.
    void ask(const Unsaved& unsaved, const QString& problem);
    void askForFile(const Unsaved& unsaved);
    void saveAndQuit(const Unsaved& asked, const QString& path);
    void quit();

    MainWindow& m_window;
    Store& m_store;
    QSettings& m_settings;
    bool m_isAgreed = false;
};

} // namespace noughts
