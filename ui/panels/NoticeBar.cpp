#include "ui/panels/NoticeBar.h"

#include "ui/style/Card.h"
#include "ui/style/Labels.h"
#include "ui/style/Theme.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace noughts {

NoticeBar::NoticeBar(QWidget* parent) : QWidget(parent), m_message(plainLabel())
{
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_message->setWordWrap(true);
    auto* dismiss = new QToolButton;
    dismiss->setText(tr("Dismiss"));
    dismiss->setAutoRaise(true);
    dismiss->setFocusPolicy(Qt::TabFocus);
    connect(dismiss, &QToolButton::clicked, this, [this] { setMessage({}); });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 8, 8, 8);
    layout->addWidget(m_message, 1);
    layout->addWidget(dismiss);
    hide();
}

void NoticeBar::setMessage(const QString& message)
{
    m_message->setText(message);
    setVisible(!message.isEmpty());
    if (!message.isEmpty()) {
        QAccessibleEvent alert(m_message, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintCard(painter, rect(), palette(), Theme::of(palette()).o);
}

} // namespace noughts
