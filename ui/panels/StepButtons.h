#pragma once

#include "ui/Actions.h"

#include <QWidget>

namespace noughts {

/// To the first move, back, forward, and to the last.
class StepButtons final : public QWidget {
public:
    StepButtons(const Actions& actions, QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace noughts
