#include "ui/panels/SideColumn.h"

#include <QApplication>

namespace noughts {

SideColumn::SideColumn(QWidget* parent) : QScrollArea(parent)
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(std::max(216, fontMetrics().horizontalAdvance(u'0') * 30));
    setWidgetResizable(true);
    setWidget(new QWidget);
    m_panels = new QVBoxLayout(widget());
    m_panels->setContentsMargins({});
    m_panels->setSpacing(10);
    m_panels->addStretch();
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* focused) {
        if (focused)
            ensureWidgetVisible(focused);
    });
}

void SideColumn::addPanel(QWidget* panel, bool fills)
{
    m_panels->insertWidget(m_panels->count() - 1, panel, static_cast<int>(fills));
}

} // namespace noughts
