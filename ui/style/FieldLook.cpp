#include "ui/style/FieldLook.h"

#include "ui/style/ButtonLook.h"
#include "ui/style/Shapes.h"

namespace noughts {
namespace {

QColor arrowColor(const QStyleOption& option, bool isAvailable = true)
{
    const Theme& theme = Theme::of(option.palette);
    return isAvailable && option.state.testFlag(QStyle::State_Enabled)
               ? theme.text
               : withAlpha(theme.mutedText, 0.4);
}

/// The box of a check box or the ring of a radio button. Returns whether it is filled.
bool paintIndicator(QPainter& painter, const QStyleOption& option, double radius)
{
    const Theme& theme = Theme::of(option.palette);
    const bool isOn = !option.state.testFlag(QStyle::State_Off);
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    QColor color = withAlpha(theme.mutedText, 0.45);
    if (isEnabled)
        color =
            isOn || option.state.testFlag(QStyle::State_MouseOver) ? theme.accent : theme.mutedText;
    if (isOn)
        paintRounded(painter, option.rect, radius, Qt::NoPen, color);
    else
        paintRounded(painter, option.rect, radius, QPen(color, 1.5),
                     isEnabled ? QBrush(theme.surface) : Qt::NoBrush);
    return isOn;
}

} // namespace

void paintField(QPainter& painter, const QStyleOption& option)
{
    const Theme& theme = Theme::of(option.palette);
    const QRect box = option.rect.adjusted(1, 1, -1, -1);
    const double radius = ButtonLook::radiusFor(option.fontMetrics);
    if (!option.state.testFlag(QStyle::State_Enabled))
        paintRounded(painter, box, radius, QPen(theme.border), Qt::NoBrush);
    else if (option.state.testFlag(QStyle::State_HasFocus))
        paintRounded(painter, box, radius, QPen(theme.accent, 2), theme.surface);
    else
        paintRounded(painter, box, radius, QPen(withAlpha(theme.mutedText, 0.5)), theme.surface);
}

void paintCheckBox(QPainter& painter, const QStyleOption& option)
{
    if (paintIndicator(painter, option, 0.28 * option.rect.height()))
        paintTick(painter, option.rect, Theme::of(option.palette).onAccent);
}

void paintRadioButton(QPainter& painter, const QStyleOption& option)
{
    const double side = option.rect.height();
    if (paintIndicator(painter, option, side / 2))
        paintRounded(painter, QRectF(option.rect).marginsRemoved(QMarginsF() + 0.3 * side),
                     0.2 * side, Qt::NoPen, Theme::of(option.palette).onAccent);
}

void paintComboBox(QPainter& painter, const QStyleOptionComboBox& option)
{
    if (option.editable)
        paintField(painter, option);
    else
        ButtonLook::paintPlain(painter, option);
    QRectF arrow({}, QSizeF(1, 1) * option.fontMetrics.height());
    arrow.moveCenter(QRectF(fieldArrowsRect(option)).center());
    paintChevron(painter, arrow, Qt::DownArrow, arrowColor(option));
}

void paintSpinBox(QPainter& painter, const QStyleOptionSpinBox& option)
{
    paintField(painter, option);
    if (option.buttonSymbols == QAbstractSpinBox::NoButtons)
        return;
    for (const bool isUp : {true, false}) {
        const QRect room = spinArrowRect(option, isUp);
        const bool canStep = option.stepEnabled.testFlag(isUp ? QAbstractSpinBox::StepUpEnabled
                                                              : QAbstractSpinBox::StepDownEnabled);
        if (canStep &&
            option.activeSubControls == (isUp ? QStyle::SC_SpinBoxUp : QStyle::SC_SpinBoxDown))
            paintRounded(painter, room, 4, Qt::NoPen,
                         withAlpha(Theme::of(option.palette).text, 0.08));
        paintChevron(painter, room, isUp ? Qt::UpArrow : Qt::DownArrow,
                     arrowColor(option, canStep));
    }
}

void paintProgress(QPainter& painter, const QStyleOptionProgressBar& option)
{
    if (option.progress <= option.minimum)
        return;
    const double share =
        (1.0 * option.progress - option.minimum) / (1.0 * option.maximum - option.minimum);
    QRect done = option.rect;
    done.setWidth(std::max(done.height(), qRound(share * done.width())));
    paintRounded(painter, QStyle::visualRect(option.direction, option.rect, done),
                 done.height() / 2.0, Qt::NoPen, Theme::of(option.palette).accent);
}

QRect fieldTextRect(const QStyleOption& option)
{
    const int line = option.fontMetrics.height();
    return QStyle::visualRect(option.direction, option.rect,
                              option.rect.adjusted(line / 2, 3, -line * 3 / 2 - 4, -3));
}

QRect fieldArrowsRect(const QStyleOption& option)
{
    QRect room = option.rect.adjusted(0, 4, -4, -4);
    room.setLeft(room.right() - option.fontMetrics.height() * 3 / 2);
    return QStyle::visualRect(option.direction, option.rect, room);
}

QRect spinArrowRect(const QStyleOption& option, bool isUp)
{
    const QRect both = fieldArrowsRect(option);
    const int half = both.height() / 2;
    return isUp ? both.adjusted(0, 0, 0, -half) : both.adjusted(0, half, 0, 0);
}

} // namespace noughts
