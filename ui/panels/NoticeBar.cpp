#include "ui/panels/NoticeBar.h"

#include "ui/panels/Focus.h"
#include "ui/style/Card.h"
#include "ui/style/Labels.h"
#include "ui/style/SingleClickButton.h"
#include "ui/style/Theme.h"

#include <QPainter>

namespace noughts {

NoticeBar::NoticeBar(QWidget* parent)
    : QWidget(parent),
      m_message(plainLabel()),
      m_answer(new SingleClickButton),
      m_dismiss(new SingleClickButton),
      m_buttons(new QBoxLayout(QBoxLayout::LeftToRight)),
      m_layout(new QBoxLayout(QBoxLayout::TopToBottom, this))
{
    // Without a minimum, Qt works out the text's height from the buttons' width.
    setMinimumWidth(1);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_message->setWordWrap(true);
    m_dismiss->setText(tr("Dismiss"));
    connect(m_dismiss, &QPushButton::clicked, this, &NoticeBar::dismiss);
    connect(m_answer, &QPushButton::clicked, this, [this] {
        if (const auto act = m_act) // A copy, since it replaces the notice.
            act();
    });
    m_expiry.setSingleShot(true);
    m_expiry.setInterval(std::chrono::seconds(5));
    connect(&m_expiry, &QTimer::timeout, this, [this] { display({}); });

    m_buttons->addWidget(m_answer);
    m_buttons->addWidget(m_dismiss);
    m_layout->setContentsMargins(14, 7, 10, 7);
    m_layout->setSpacing(8);
    m_layout->addWidget(m_message, 1);
    m_layout->addLayout(m_buttons);
    hide();
}

void NoticeBar::setOrientation(Qt::Orientation orientation)
{
    m_layout->setDirection(orientation == Qt::Horizontal ? QBoxLayout::LeftToRight
                                                         : QBoxLayout::TopToBottom);
}

void NoticeBar::display(const Notice& notice)
{
    m_expiry.stop();
    const bool isNew = notice.text != message();
    if (isNew)
        returnFocusFrom(*this);
    m_message->setText(notice.text);
    m_act = notice.button ? notice.button->act : nullptr;
    m_answer->setText(notice.button ? notice.button->text : QString());
    m_answer->setVisible(notice.button.has_value());
    m_dismiss->show();
    arrangeButtons();
    setVisible(!notice.text.isEmpty());
    if (isNew)
        emit said(notice.text);
}

void NoticeBar::dismiss()
{
    display({});
    emit dismissed();
}

void NoticeBar::confirm(const QString& message)
{
    setMessage(message);
    m_dismiss->hide();
    m_expiry.start();
}

void NoticeBar::resizeEvent(QResizeEvent* /*event*/)
{
    arrangeButtons();
}

void NoticeBar::arrangeButtons()
{
    const int needed = m_answer->sizeHint().width() + m_buttons->spacing() +
                       m_dismiss->sizeHint().width() + 2 * m_layout->contentsMargins().left();
    m_buttons->setDirection(needed > width() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Theme& theme = Theme::of(palette());
    const QColor usual = m_expiry.isActive() ? theme.good : theme.mutedText;
    paintCard(painter, rect(), palette(), m_isUrgent ? theme.bad : usual);
}

} // namespace noughts
