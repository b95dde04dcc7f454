#include "ui/style/FlatStyle.h"

#include "ui/style/Theme.h"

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

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const
{
    const Theme& theme = Theme::of(option->palette);
    if (element == PE_PanelButtonTool) {
        const bool isDown = option->state.testAnyFlags(State_Sunken | State_On);
        paintRounded(*painter, option->rect, 6, Qt::NoPen,
                     withAlpha(theme.text, isDown ? 0.16 : 0.08));
        return;
    }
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
    } else if (element != CE_ToolBar) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const
{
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
    return metric == PM_ToolBarItemSpacing ? 6 : QProxyStyle::pixelMetric(metric, option, widget);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option,
                                  const QSize& contents, const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    return type == CT_ItemViewItem ? size + QSize(16, 8) : size;
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, returned);
}

} // namespace noughts
