#include "ui/panels/StepButtons.h"

#include <QBoxLayout>
#include <QToolButton>

namespace noughts {

StepButtons::StepButtons(const Actions& actions, QWidget* parent) : QWidget(parent)
{
    using enum Command;
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addStretch();
    for (const Command command : {FirstMove, StepBack, StepForward, LastMove}) {
        auto* button = new QToolButton;
        button->setDefaultAction(actions[command]);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    row->addStretch();
}

void StepButtons::resizeEvent(QResizeEvent* /*event*/)
{
    for (QToolButton* button : findChildren<QToolButton*>()) {
        button->setIconSize(QSize(height(), height()) * 0.6);
        button->setFixedSize(height() * 7 / 4, height());
    }
}

} // namespace noughts
