#include "ui/panels/StatusPanel.h"

#include "ui/style/FlatStyle.h"
#include "ui/style/Labels.h"
#include "ui/style/SingleClickButton.h"

#include <QAction>
#include <QEvent>
#include <QTextDocument>

namespace noughts {

StatusPanel::StatusPanel(QWidget* parent)
    : QWidget(parent),
      m_headline(fittedLabel(1.7, 1)),
      m_detail(mutedLabel()),
      m_shortDetail(fittedLabel(1, 0.8)),
      m_grid(new QGridLayout(this)),
      m_buttonBar(new QWidget),
      m_buttonRow(new QHBoxLayout(m_buttonBar)),
      m_buttons{new SingleClickButton, new SingleClickButton, new SingleClickButton}
{
    m_headline->setObjectName("headline");
    m_detail->setObjectName("detail");
    m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_detail->setAlignment(Qt::AlignTop);
    m_detail->setWordWrap(true);

    m_grid->setContentsMargins(4, 0, 0, 0);
    m_grid->setColumnStretch(0, 1);
    m_buttonRow->setContentsMargins({});
    m_grid->addWidget(m_headline, 0, 0);
    m_grid->addWidget(m_detail, 1, 0, 1, 2);
    m_grid->addWidget(m_shortDetail, 1, 0, 1, 2);
    constexpr std::array<const char*, mostOffers> names{"offer", "secondOffer", "thirdOffer"};
    for (int index = 0; index < mostOffers; ++index) {
        QPushButton* button = m_buttons.at(index);
        button->setObjectName(names.at(index));
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        m_buttonRow->addWidget(button);
        button->hide();
        connect(button, &QPushButton::clicked, this, [this, index] {
            // An assistive program can press a button that is hidden.
            if (QAction* action = m_offered.at(index))
                action->trigger();
        });
    }
    arrange();
}

void StatusPanel::setHeadline(const QString& headline, const QString& spoken)
{
    setSpokenName(*m_headline, spoken);
    m_headline->setText(headline);
}

void StatusPanel::setDetail(const QString& detail)
{
    if (detail == m_detail->text())
        return;
    m_detail->setText(detail);
    m_shortDetail->setText(detail);
    m_shortDetail->setToolTip(Qt::convertFromPlainText(detail, Qt::WhiteSpaceNormal));
}

void StatusPanel::offer(const QList<QAction*>& actions, bool isEvenChoice)
{
    const bool wasStacked = isStacked();
    const auto before =
        std::exchange(m_offered, {actions.value(0), actions.value(1), actions.value(2)});
    // A main button stands at the edge, and an even choice reads in order.
    m_buttonRow->setDirection(isEvenChoice ? QBoxLayout::LeftToRight : QBoxLayout::RightToLeft);
    m_buttons.front()->setProperty(FlatStyle::isMainProperty, !isEvenChoice);
    for (int index = 0; index < mostOffers; ++index) {
        QPushButton* button = m_buttons.at(index);
        const QString textBefore = button->text();
        if (m_offered.at(index))
            button->setText(m_offered.at(index)->iconText());
        // A second press of the key must not do something else.
        if (button->hasFocus() &&
            (m_offered.at(index) != before.at(index) || button->text() != textBefore))
            window()->setFocus();
        button->setVisible(!m_offered.at(index).isNull());
    }
    if (isStacked() != wasStacked)
        arrange();
}

void StatusPanel::setNarrow(bool isNarrow)
{
    if (std::exchange(m_isNarrow, isNarrow) != isNarrow)
        arrange();
}

void StatusPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        arrange();
}

void StatusPanel::arrange()
{
    const int line = fontMetrics().lineSpacing();
    const int top = line * 5 / 2;
    const bool stacks = isStacked();
    m_grid->removeWidget(m_buttonBar);
    if (stacks)
        m_grid->addWidget(m_buttonBar, 2, 0, 1, 2, Qt::AlignLeft);
    else
        m_grid->addWidget(m_buttonBar, 0, 1);
    m_detail->setVisible(!stacks);
    m_shortDetail->setVisible(stacks);
    m_grid->setVerticalSpacing(stacks ? 0 : 2);
    m_grid->setRowMinimumHeight(0, stacks ? 0 : top);
    m_grid->setRowStretch(1, stacks ? 0 : 1);
    for (QPushButton* button : m_buttons)
        button->setMinimumHeight(stacks ? line * 3 / 2 : 0);
    setFixedHeight(top + 2 + (m_isNarrow ? 2 : 1) * line);
}

} // namespace noughts
