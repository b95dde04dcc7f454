#include "ui/sheets/Sheet.h"

#include "ui/sheets/PictureCard.h"
#include "ui/style/Labels.h"

#include <QApplication>

namespace noughts {
namespace {

void listInLayoutOrder(const QLayout& layout, QWidgetList& controls)
{
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        QWidget* widget = item->widget();
        if (widget && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy())
            controls << widget;
        else if (const QLayout* inner = widget ? widget->layout() : item->layout())
            listInLayoutOrder(*inner, controls);
    }
}

} // namespace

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
    const int gap = height() > 36 * line ? line * 3 / 4 : line / 3;
    const int side =
        std::max(std::min(width() / 32, 2 * line), (width() - widestInLines * line) / 2);
    m_scroller->widget()->layout()->setContentsMargins(side, gap / 2, side, line / 2);
    m_scroller->widget()->layout()->setSpacing(gap);
    m_body->setSpacing(gap);
    m_footer->setSpacing(line / 2);
    for (PictureCard* card : findChildren<PictureCard*>())
        card->updateGeometry(); // Their heights follow the window's.
    const int around = m_footer->isEmpty() ? 0 : std::min(line, height() / 48);
    m_footer->setContentsMargins(side, around, side, around);
}

bool Sheet::focusNextPrevChild(bool isNext)
{
    QWidgetList controls;
    listInLayoutOrder(*m_scroller->widget()->layout(), controls);
    listInLayoutOrder(*m_footer, controls);
    for (int index = 1; index < controls.size(); ++index)
        setTabOrder(controls[index - 1], controls[index]);
    return QWidget::focusNextPrevChild(isNext);
}

QPushButton* linkButton(const QString& text, QObject* context, const std::function<void()>& act)
{
    auto* link = new QPushButton(text);
    link->setFlat(true);
    link->setAutoDefault(true);
    link->setCursor(Qt::PointingHandCursor);
    QObject::connect(link, &QPushButton::clicked, context, act);
    return link;
}

} // namespace noughts
