#include "ui/panels/ShrinkingLabel.h"

#include "ui/style/Labels.h"

#include <QPainter>

namespace noughts {

ShrinkingLabel::ShrinkingLabel(QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setForegroundRole(QPalette::PlaceholderText);
}

QSize ShrinkingLabel::sizeWithin(int width) const
{
    return text().isEmpty() ? QSize(0, 0) : sizeIn(font(), width);
}

bool ShrinkingLabel::showsAll() const
{
    return text().isEmpty() || sizeIn(fittingFont(), width()).height() <= height();
}

void ShrinkingLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setFont(fittingFont());
    const int lines = std::max(1, height() / painter.fontMetrics().height());
    const QString shown = showsAll() ? text()
                                     : painter.fontMetrics().elidedText(text(), Qt::ElideRight,
                                                                        lines * width() * 9 / 10);
    painter.drawText(rect(), static_cast<int>(alignment()) | Qt::TextWordWrap, shown);
}

QSize ShrinkingLabel::sizeIn(const QFont& font, int width) const
{
    return QFontMetrics(font).boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text()).size();
}

QFont ShrinkingLabel::fittingFont() const
{
    for (const double scale : {1.0, 0.9}) {
        if (QFont scaled = scaledFont(font(), scale); sizeIn(scaled, width()).height() <= height())
            return scaled;
    }
    return scaledFont(font(), 0.82);
}

} // namespace noughts
