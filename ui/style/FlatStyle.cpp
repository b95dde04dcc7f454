#include "ui/style/FlatStyle.h"

#include "ui/style/Icons.h"
#include "ui/style/Theme.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QPainter>
#include <QStyleOption>

namespace noughts {
namespace {

void paintRounded(QPainter& painter, const QRectF& rect, double radius, const QPen& pen,
                  const QBrush& brush)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

bool isFilled(const QStyleOption& option, const QWidget* widget)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    if (!button || !widget || !option.state.testFlag(QStyle::State_Enabled))
        return false;
    return widget->property(FlatStyle::isMainProperty).toBool() ||
           (button->features.testFlag(QStyleOptionButton::DefaultButton) &&
            qobject_cast<QDialog*>(widget->window()));
}

/// A tool button with words has room round them, as a push button has.
bool isPadded(const QStyleOption& option)
{
    const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(&option);
    return tool && tool->toolButtonStyle == Qt::ToolButtonTextBesideIcon;
}

void paintButton(QPainter& painter, const QStyleOption& option, bool isMain)
{
    const Theme& theme = Theme::of(option.palette);
    const double radius = option.fontMetrics.height() / 2.0;
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    const QColor outline = isEnabled ? theme.grid : theme.border;
    const QColor fill = isEnabled ? theme.surface : Qt::transparent;
    paintRounded(painter, option.rect, radius, isMain ? theme.x : outline, isMain ? theme.x : fill);
    const bool isDown = option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On);
    if (isEnabled && (isDown || option.state.testFlag(QStyle::State_MouseOver)))
        paintRounded(painter, option.rect, radius, Qt::NoPen,
                     withAlpha(theme.text, isDown ? 0.16 : 0.08));
    if (!option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange))
        return;
    if (isMain)
        paintRounded(painter, option.rect.adjusted(3, 3, -3, -3), radius - 2,
                     QPen(theme.onAccent, 2), Qt::NoBrush);
    paintRounded(painter, option.rect.adjusted(1, 1, -1, -1), radius, QPen(theme.text, 2.5),
                 Qt::NoBrush);
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion")
{
    connect(qApp, &QApplication::focusChanged, this,
            [this](QWidget*, QWidget* focused) { moveRing(focused); });
}

void FlatStyle::moveRing(QWidget* focused)
{
    // The board and the move list ring their own cursors.
    const bool needsRing =
        qobject_cast<QAbstractScrollArea*>(focused) && !focused->inherits("noughts::BoardView") &&
        !focused->inherits("noughts::MoveList") && focused->window()->windowType() != Qt::Popup &&
        focused->window()->testAttribute(Qt::WA_KeyboardFocusChange);
    if (needsRing && !m_ring)
        m_ring = new QFocusFrame(focused->window());
    if (m_ring)
        m_ring->setWidget(needsRing ? focused : nullptr);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const
{
    const Theme& theme = Theme::of(option->palette);
    // Fusion draws only the arrow of an editable box as a button, which would cut our outline.
    const auto* box = qobject_cast<const QComboBox*>(widget);
    if ((element == PE_PanelButtonTool || element == PE_PanelButtonCommand) &&
        !(box && box->isEditable())) {
        paintButton(*painter, *option, isFilled(*option, widget));
        return;
    }
    if (element == PE_FrameFocusRect && widget && widget->inherits("QAbstractButton") &&
        !widget->inherits("QCheckBox"))
        return; // The button's own outline shows the focus.
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element == PE_IndicatorCheckBox)
        paintRounded(*painter, option->rect, 1, theme.mutedText, Qt::NoBrush);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (element == CE_MenuBarItem && item && !item->state.testFlag(State_Enabled)) {
        // Its mnemonic still selects it, and Fusion would draw it unreadably.
        QStyleOptionMenuItem plain = *item;
        plain.state &= ~(State_Selected | State_Sunken);
        QProxyStyle::drawControl(element, &plain, painter, widget);
    } else if (element == CE_PushButtonLabel && isFilled(*option, widget)) {
        QStyleOptionButton onAccent = *qstyleoption_cast<const QStyleOptionButton*>(option);
        onAccent.palette.setColor(QPalette::ButtonText, Theme::of(option->palette).onAccent);
        QProxyStyle::drawControl(element, &onAccent, painter, widget);
    } else if (element == CE_ToolButtonLabel && isPadded(*option)) {
        QStyleOptionToolButton padded = *qstyleoption_cast<const QStyleOptionToolButton*>(option);
        padded.rect.setLeft(padded.rect.left() + option->fontMetrics.height() / 4);
        QProxyStyle::drawControl(element, &padded, painter, widget);
    } else if (element == CE_FocusFrame) {
        painter->fillRect(option->rect, Theme::of(option->palette).text); // Its mask leaves a ring.
    } else if (element != CE_ToolBar) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const
{
    if (control == CC_ToolButton && option->state.testFlag(State_HasFocus) &&
        option->state.testFlag(State_AutoRaise))
        paintButton(*painter, *option, false);
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const Theme& theme = Theme::of(option->palette);
    const QRect slider = subControlRect(control, option, SC_ScrollBarSlider, widget);
    paintRounded(*painter, slider.adjusted(2, 2, -1, -1), 3, Qt::NoPen, theme.grid);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const
{
    if (metric == PM_ScrollBarExtent)
        return 10;
    if (metric == PM_ToolBarItemMargin)
        return 7;
    return metric == PM_ToolBarItemSpacing ? 6 : QProxyStyle::pixelMetric(metric, option, widget);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option,
                                  const QSize& contents, const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    if (type == CT_PushButton || (type == CT_ToolButton && isPadded(*option))) {
        const int line = option->fontMetrics.height();
        return {contents.width() + (type == CT_PushButton ? line * 3 / 2 : line / 2),
                std::max(contents.height() + 4, line * 15 / 8)};
    }
    return type == CT_ItemViewItem ? size + QSize(16, 8) : size;
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
        return 0;
    if (hint == SH_FocusFrame_AboveWidget)
        return 1; // Otherwise a tight parent cuts it off.
    return QProxyStyle::styleHint(hint, option, widget, returned);
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option,
                              const QWidget* widget) const
{
    return icon == SP_ToolBarHorizontalExtensionButton
               ? themedIcon("more")
               : QProxyStyle::standardIcon(icon, option, widget);
}

} // namespace noughts
