#pragma once

#include <QWidget>

namespace noughts {

/// Draws the rounded surface that the panels sit on, outlined in an accent if one is given.
void paintCard(QPainter& painter, const QRect& rect, const QPalette& palette,
               const QColor& accent = {});

/// The ring inside a card that has the keyboard.
void paintCardFocus(QPainter& painter, const QRect& rect, const QPalette& palette);

/// A widget that is such a surface.
class Card : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace noughts
