#include "ui/style/Labels.h"

#include <QPainter>

namespace noughts {
namespace {

constexpr auto scaleProperty = "fontScale";

class FittedLabel final : public QLabel {
public:
    explicit FittedLabel(double leastShare) : m_leastShare(leastShare)
    {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return {0, fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QRect room = contentsRect();
        QPainter painter(this);
        painter.setFont(fittedFont(font(), text(), room.width(), m_leastShare));
        painter.drawText(room, static_cast<int>(alignment()),
                         painter.fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
    }

private:
    double m_leastShare;
};

} // namespace

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* mutedLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* boldLabel(double scale)
{
    QLabel* label = plainLabel();
    rescale(*label, scale);
    return label;
}

QLabel* fittedLabel(double scale, double leastScale)
{
    auto* label = new FittedLabel(leastScale / scale);
    if (scale > 1)
        rescale(*label, scale);
    else
        label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

void setSpokenName(QWidget& widget, const QString& name)
{
    if (widget.accessibleName() != name)
        widget.setAccessibleName(name);
}

void setFontThroughout(QWidget& widget, const QFont& font)
{
    widget.setFont(font);
    for (QLabel* label : widget.findChildren<QLabel*>()) {
        if (const QVariant scale = label->property(scaleProperty); scale.isValid())
            rescale(*label, scale.toDouble());
    }
}

void rescale(QLabel& label, double scale)
{
    QFont font = scaledFont(label.parentWidget() ? label.parentWidget()->font() : QFont(), scale);
    font.setBold(true);
    label.setFont(font);
    label.setProperty(scaleProperty, scale);
}

QFont fittedFont(const QFont& font, const QString& text, double width, double leastScale)
{
    // Hinting makes a text's width jump, so each size is measured.
    constexpr double step = 0.05;
    QFont fitted = font;
    for (int steps = 1; 1 - steps * step >= leastScale - step / 2 &&
                        QFontMetricsF(fitted).horizontalAdvance(text) > width - 1;
         ++steps)
        fitted = scaledFont(font, 1 - steps * step);
    return fitted;
}

QFont scaledFont(QFont font, double scale)
{
    if (font.pixelSize() > 0)
        font.setPixelSize(qRound(font.pixelSize() * scale));
    else
        font.setPointSizeF(font.pointSizeF() * scale);
    return font;
}

} // namespace noughts
