#include "ui/panels/TreePanel.h"

#include "ui/style/Labels.h"

#include <QBoxLayout>

namespace noughts {

TreePanel::TreePanel(QWidget* parent) : Card(parent)
{
    QLabel* title = boldLabel(1);
    title->setText(m_tree->accessibleName());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->setSpacing(2);
    layout->addWidget(title);
    layout->addWidget(m_tree, 1);
    layout->addWidget(m_crosslinks);
    hide();
}

void TreePanel::display(const ShownTree& shown)
{
    m_tree->display(shown);
    m_crosslinks->display(shown.crosslinks);
}

} // namespace noughts
