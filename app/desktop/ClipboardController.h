#pragma once

#include "app/desktop/Controller.h"

namespace noughts {

/// Copies and pastes game text.
class ClipboardController final : public Controller {
    Q_OBJECT

public:
    ClipboardController(const Workspace& workspace, QObject* parent);

private:
    void copy();
    void paste();
};

} // namespace noughts
