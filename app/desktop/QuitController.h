#pragma once

#include "app/desktop/Controller.h"

namespace noughts {

/// Asks before the window closes on what the store could not take, and offers a file instead.
class QuitController final : public Controller {
    Q_OBJECT

public:
    QuitController(const Workspace& workspace, QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// `problem` is why the store, or the file, could not be written.
    void ask(const Unsaved& unsaved, const QString& problem);
    void askForFile(const Unsaved& unsaved);
    void saveAndQuit(const Unsaved& asked, const QString& path);
    void quit();

    bool m_isAgreed = false;
};

} // namespace noughts
