#include "ui/style/ButtonLook.h"

#include "ui/style/FlatStyle.h"
#include "ui/style/Shapes.h"

#include <QDialog>

namespace noughts {

ButtonLook::ButtonLook(const QStyleOptionButton& option, const QWidget* widget)
    : m_option(option),
      m_rect(option.rect),
      m_font(widget ? widget->font() : QFont()),
      m_text(option.text),
      m_icon(option.icon)
{
    const bool isMain = widget && (widget->property(FlatStyle::isMainProperty).toBool() ||
                                   (option.features.testFlag(QStyleOptionButton::DefaultButton) &&
                                    qobject_cast<QDialog*>(widget->window())));
    if (option.features.testFlag(QStyleOptionButton::Flat))
        m_kind = Kind::Link;
    else if (is(QStyle::State_On) || (isMain && is(QStyle::State_Enabled)))
        m_kind = Kind::Filled;
    m_font.setBold(true);
    if (!m_icon.isNull())
        m_iconSize = option.iconSize;
    if (option.features.testFlag(QStyleOptionButton::HasMenu))
        m_arrow = Qt::DownArrow;
}

ButtonLook::ButtonLook(const QStyleOptionToolButton& option)
    : m_option(option), m_rect(option.rect), m_font(option.font), m_isCompact(true)
{
    if (is(QStyle::State_AutoRaise))
        m_kind = Kind::Flat;
    else
        m_font.setBold(true);
    if (option.features.testFlag(QStyleOptionToolButton::Arrow)) {
        m_arrow = option.arrowType;
        return;
    }
    if (option.toolButtonStyle != Qt::ToolButtonTextOnly && !option.icon.isNull()) {
        m_icon = option.icon;
        m_iconSize = option.iconSize;
    }
    if (option.toolButtonStyle != Qt::ToolButtonIconOnly || m_icon.isNull())
        m_text = option.text;
    if (option.features.testFlag(QStyleOptionToolButton::HasMenu) && !m_text.isEmpty())
        m_arrow = Qt::DownArrow;
}

ButtonLook::ButtonLook(const QStyleOptionTab& option, const QWidget* widget)
    : m_option(option),
      m_rect(option.rect.adjusted(0, 0, -2, -tabGap)),
      m_kind(option.state.testFlag(QStyle::State_Selected) ? Kind::Filled : Kind::Flat),
      m_font(widget ? widget->font() : QFont()),
      m_text(option.text)
{
    m_font.setBold(true);
}

QSize ButtonLook::size() const
{
    const int height = std::max(textSize().height(), m_iconSize.height()) + line() / 2;
    const int width = textSize().width() + trimmingsWidth() + 2 * padding();
    if (m_kind == Kind::Link || (m_kind == Kind::Flat && m_text.isEmpty()))
        return {width, height};
    return {width, std::max(height, heightFor(m_option.fontMetrics))};
}

void ButtonLook::paint(QPainter& painter, int mnemonicFlag) const
{
    paintPanel(painter);
    const int textWidth =
        std::clamp(m_rect.width() - trimmingsWidth() - (m_kind == Kind::Link ? 0 : gap()), 0,
                   textSize().width());
    int left = m_rect.left();
    if (m_kind != Kind::Link)
        left += (m_rect.width() - textWidth - trimmingsWidth()) / 2;
    const auto next = [&](int width) {
        const QRect place(std::exchange(left, left + width), m_rect.top(), width,
                          m_rect.height() - 1);
        return QStyle::visualRect(m_option.direction, m_rect, place);
    };

    if (!m_icon.isNull()) {
        const QIcon::Mode mode = m_kind == Kind::Filled ? QIcon::Selected : QIcon::Normal;
        m_icon.paint(&painter,
                     QStyle::alignedRect(m_option.direction, Qt::AlignCenter, m_iconSize,
                                         next(m_iconSize.width())),
                     Qt::AlignCenter, is(QStyle::State_Enabled) ? mode : QIcon::Disabled);
        left += m_text.isEmpty() ? 0 : gap();
    }
    QFont font = m_font;
    font.setUnderline(m_kind == Kind::Link && is(QStyle::State_MouseOver | QStyle::State_Enabled));
    const QString text =
        textWidth < textSize().width()
            ? QFontMetrics(font).elidedText(m_text, Qt::ElideRight, textWidth, Qt::TextShowMnemonic)
            : m_text;
    painter.save();
    painter.setFont(font);
    painter.setPen(ink());
    painter.drawText(next(textWidth), Qt::AlignCenter | Qt::TextDontClip | mnemonicFlag, text);
    painter.restore();
    if (m_arrow != Qt::NoArrow)
        paintChevron(painter, next(line()), m_arrow, ink());
}

void ButtonLook::paintPlain(QPainter& painter, const QStyleOption& option)
{
    ButtonLook(option).paintPanel(painter);
}

int ButtonLook::padding() const
{
    if (m_kind == Kind::Link)
        return 0;
    if (m_text.isEmpty())
        return m_kind == Kind::Flat ? line() / 4 : line() / 2;
    return m_isCompact ? line() * 5 / 8 : line() * 7 / 8;
}

int ButtonLook::trimmingsWidth() const
{
    return m_iconSize.width() + (m_icon.isNull() || m_text.isEmpty() ? 0 : gap()) +
           (m_arrow == Qt::NoArrow ? 0 : line());
}

QSize ButtonLook::textSize() const
{
    return m_text.isEmpty() ? QSize(0, 0) : QFontMetrics(m_font).size(Qt::TextShowMnemonic, m_text);
}

QColor ButtonLook::ink() const
{
    const Theme& theme = Theme::of(m_option.palette);
    if (m_kind == Kind::Filled)
        return theme.onAccent;
    if (!is(QStyle::State_Enabled))
        return withAlpha(theme.mutedText, 0.6);
    return m_kind == Kind::Link ? theme.accent : theme.text;
}

void ButtonLook::paintPanel(QPainter& painter) const
{
    if (m_kind == Kind::Link)
        return; // The style rings it from outside.
    const Theme& theme = Theme::of(m_option.palette);
    const double radius = radiusFor(m_option.fontMetrics);
    QRectF face = m_rect.adjusted(1, 1, -1, -2);
    if (!is(QStyle::State_Enabled)) {
        if (m_kind != Kind::Flat)
            paintRounded(painter, face, radius, QPen(theme.border),
                         m_kind == Kind::Filled ? QBrush(theme.mutedText) : Qt::NoBrush);
        return;
    }
    const bool isFilled = m_kind == Kind::Filled;
    if (m_kind != Kind::Flat)
        face = paintRaised(painter, m_rect, radius, isFilled ? theme.accent : theme.button, theme);
    const bool isDown = is(QStyle::State_Sunken) || (is(QStyle::State_On) && !isFilled);
    if (isDown || is(QStyle::State_MouseOver))
        paintRounded(painter, face, radius, Qt::NoPen,
                     withAlpha(theme.text, (isDown ? 0.13 : 0.06) * (isFilled ? 3 : 1)));
    if (!is(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange))
        return;
    if (isFilled)
        paintRounded(painter, face, radius, QPen(theme.onAccent, 3.5), Qt::NoBrush);
    paintRounded(painter, face.marginsAdded(QMarginsF() + 1), radius + 1, QPen(theme.text, 2.5),
                 Qt::NoBrush);
}

} // namespace noughts
