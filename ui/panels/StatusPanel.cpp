#include "ui/panels/StatusPanel.h"

#include "ui/style/Labels.h"
#include "ui/style/Theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QPainter>

namespace noughts {
namespace {

/// The one filled button of the window.
class AccentButton final : public QPushButton {
public:
    QSize sizeHint() const override
    {
        return fontMetrics().size(0, text()).grownBy({26, 12, 26, 12});
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = Theme::of(palette());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(theme.text, 3) : QPen(Qt::NoPen));
        painter.setBrush(isDown() || underMouse() ? theme.x.darker(112) : theme.x);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 10, 10);
        painter.setPen(theme.onAccent);
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

StatusPanel::StatusPanel(QWidget* parent)
    : QWidget(parent),
      m_headline(boldLabel(1.7)),
      m_detail(mutedLabel()),
      m_button(new AccentButton)
{
    m_headline->setObjectName("headline");
    m_detail->setObjectName("detail");
    m_button->setObjectName("offer");
    // A long name or note must not widen the window.
    m_headline->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_button->setFocusPolicy(Qt::TabFocus);
    m_button->setAutoDefault(true);
    m_button->setAttribute(Qt::WA_Hover);
    QFont bold = m_button->font();
    bold.setBold(true);
    m_button->setFont(bold);

    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_headline);
    words->addWidget(m_detail);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 0, 0);
    layout->addLayout(words, 1);
    layout->addWidget(m_button);
    m_button->hide();

    connect(m_button, &QPushButton::clicked, this, [this] {
        if (m_offered)
            m_offered->trigger();
    });
}

void StatusPanel::setHeadline(const QString& headline, const QString& spoken)
{
    if (m_headline->accessibleName() != spoken)
        m_headline->setAccessibleName(spoken);
    m_headline->setText(headline);
}

void StatusPanel::setDetail(const QString& detail)
{
    m_detail->setText(detail);
}

void StatusPanel::offer(QAction* action)
{
    m_offered = action;
    if (action)
        m_button->setText(action->iconText());
    else if (m_button->hasFocus())
        parentWidget()->setFocus();
    m_button->setVisible(action != nullptr);
}

} // namespace noughts
