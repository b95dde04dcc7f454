#pragma once

#include <QStyleOption>

// How the controls that hold a value are drawn.

namespace noughts {

/// The box round text that can be typed.
void paintField(QPainter& painter, const QStyleOption& option);
void paintCheckBox(QPainter& painter, const QStyleOption& option);
void paintRadioButton(QPainter& painter, const QStyleOption& option);
void paintComboBox(QPainter& painter, const QStyleOptionComboBox& option);
void paintSpinBox(QPainter& painter, const QStyleOptionSpinBox& option);
/// The part that is done, of a bar with a range.
void paintProgress(QPainter& painter, const QStyleOptionProgressBar& option);

/// Where a combo box or a spin box has its text, and its arrows.
QRect fieldTextRect(const QStyleOption& option);
QRect fieldArrowsRect(const QStyleOption& option);
/// The upper or the lower half of the arrows' room.
QRect spinArrowRect(const QStyleOption& option, bool isUp);

} // namespace noughts
