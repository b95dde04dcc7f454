#include "ui/panels/ProgressRow.h"

#include "ui/panels/Focus.h"
#include "ui/style/Labels.h"

#include <QGridLayout>
#include <QPushButton>

namespace noughts {

ProgressRow::ProgressRow(QWidget* parent) : QWidget(parent), m_text(fittedLabel())
{
    m_bar->setTextVisible(false);
    m_bar->setFixedHeight(8);
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setAutoDefault(false);
    connect(cancel, &QPushButton::clicked, this, &ProgressRow::cancelled);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(2);
    layout->addWidget(m_text, 0, 0);
    layout->addWidget(m_bar, 1, 0);
    layout->addWidget(cancel, 0, 1, 2, 1);
    layout->setColumnStretch(0, 1);
    hide();
}

void ProgressRow::display(const std::optional<WorkProgress>& progress)
{
    constexpr int steps = 1000;
    if (!progress)
        returnFocusFrom(*this);
    setVisible(progress.has_value());
    if (!progress)
        return;
    m_text->setText(progress->text);
    setSpokenName(*m_bar, progress->text);
    m_bar->setMaximum(progress->share > 0 ? steps : 0);
    m_bar->setValue(qRound(steps * progress->share));
}

} // namespace noughts
