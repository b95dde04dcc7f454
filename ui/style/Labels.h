#pragma once

#include <QLabel>

// Labels that never read their text as markup.

namespace noughts {

QLabel* plainLabel(const QString& text = {});
QLabel* mutedLabel(const QString& text = {});
/// `scale` is relative to the font of its parent, which it follows.
QLabel* boldLabel(double scale);
/// One line that asks for no width. It gets smaller to fit, as far as `leastScale`, and then ends
/// in an ellipsis.
QLabel* fittedLabel(double scale = 1, double leastScale = 1);

/// Sets the accessible name only if it differs, since each setting is announced.
void setSpokenName(QWidget& widget, const QString& name);
/// Sets the font of a widget and of all that it holds, the scaled labels too.
void setFontThroughout(QWidget& widget, const QFont& font);
/// Changes the scale of one of the labels above.
void rescale(QLabel& label, double scale);

QFont scaledFont(QFont font, double scale);
/// Smaller where that makes the text fit the width, but by no more than `leastScale`.
QFont fittedFont(const QFont& font, const QString& text, double width, double leastScale);

} // namespace noughts
