#include "ui/paper/PaperText.h"

#include <QTextLayout>

namespace noughts {
namespace {

/// XML cannot hold control characters, and no font has them.
QString printable(QString text)
{
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control || character.isNonCharacter())
            character = u' ';
    }
    return text.simplified();
}

} // namespace

QFont paperFont(double size, bool isBold)
{
    // An SVG names its font, and nearly every system has one with these widths.
    QFont font("Arial");
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(std::max(1, qRound(size)));
    font.setBold(isBold);
    return font;
}

QStringList wrappedLines(const QString& text, const QFont& font, double width, int mostLines)
{
    const QString plain = printable(text);
    QTextLayout layout(plain, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    while (!plain.isEmpty() && lines.size() < mostLines) {
        QTextLine line = layout.createLine();
        if (!line.isValid())
            break;
        line.setLineWidth(width);
        lines << (lines.size() + 1 < mostLines
                      ? plain.mid(line.textStart(), line.textLength()).trimmed()
                      : QFontMetricsF(font).elidedText(plain.mid(line.textStart()), Qt::ElideRight,
                                                       width));
    }
    layout.endLayout();
    return lines;
}

double lineHeightOf(const QFont& font)
{
    return 1.3 * font.pixelSize();
}

void paintLines(QPainter& painter, const QRectF& room, const QStringList& lines, bool isCentred)
{
    const QFont font = painter.font();
    double baseline = room.top() + font.pixelSize();
    for (const QString& line : lines) {
        const double spare = room.width() - QFontMetricsF(font).horizontalAdvance(line);
        painter.drawText(QPointF(room.left() + (isCentred ? spare / 2 : 0), baseline), line);
        baseline += lineHeightOf(font);
    }
}

void paintSign(QPainter& painter, QPointF centre, const QString& text, const QFont& font,
               double width)
{
    constexpr double leastScale = 0.45;
    constexpr double heightOfDigit = 0.72;
    const QString plain = printable(text);
    const double scale = std::clamp(
        width / std::max(1.0, QFontMetricsF(font).horizontalAdvance(plain)), leastScale, 1.0);
    const QFont fitted = paperFont(std::floor(scale * font.pixelSize()), font.bold());
    const QFontMetricsF metrics(fitted);
    const QString shown =
        scale > leastScale ? plain : metrics.elidedText(plain, Qt::ElideRight, width);
    painter.setFont(fitted);
    painter.drawText(
        centre + QPointF(-metrics.horizontalAdvance(shown), heightOfDigit * fitted.pixelSize()) / 2,
        shown);
}

} // namespace noughts
