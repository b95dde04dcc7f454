#include "ui/sheets/Sheet.h"

#include "ui/style/Labels.h"

#include <QApplication>

namespace noughts {

Sheet::Sheet(const QString& heading)
{
    setAccessibleName(heading);
    QLabel* title = fittedLabel(1.8, 1);
    title->setObjectName("sheetHeading");
    title->setText(heading);
    m_header->addWidget(title, 1);

    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setWidgetResizable(true);
    m_scroller->setWidget(new QWidget);
    m_scroller->widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* content = new QVBoxLayout(m_scroller->widget());
    content->setSizeConstraint(QLayout::SetNoConstraint);
    content->addLayout(m_header);
    content->addLayout(m_body);
    content->addStretch(1);

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addWidget(m_scroller, 1);
    whole->addLayout(m_footer);

    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* focused) {
        // Nothing may move between the press and the release of a click.
        if (focused && QApplication::mouseButtons() == Qt::NoButton)
            m_scroller->ensureWidgetVisible(focused, 0, 2 * fontMetrics().height());
    });
}

QLabel& Sheet::addSection(const QString& title)
{
    QLabel* label = boldLabel(1.1);
    label->setText(title);
    label->setContentsMargins(0, fontMetrics().height() / 3, 0, 0);
    m_body->addWidget(label);
    return *label;
}

void Sheet::resizeEvent(QResizeEvent* /*event*/)
{
    constexpr int widestInLines = 58;
    const int line = fontMetrics().height();
    const int side =
        std::max(std::min(width() / 32, 2 * line), (width() - widestInLines * line) / 2);
    m_scroller->widget()->layout()->setContentsMargins(side, 0, side, line / 2);
    m_body->setSpacing(line / 2);
    m_footer->setSpacing(line / 2);
    const int around = m_footer->isEmpty() ? 0 : std::min(line, height() / 48);
    m_footer->setContentsMargins(side, around, side, around);
}

} // namespace noughts
