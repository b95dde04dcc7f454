#include "ui/pictures/FacePicture.h"

#include "ui/style/Theme.h"

#include <QPainterPath>
#include <QSvgRenderer>
#include <QTextBoundaryFinder>

#include <array>

namespace noughts {
namespace {

/// The side of the square in which every portrait is laid out.
constexpr double portraitSide = 90;

/// The file in resources/faces. Empty for a level that is on no ladder.
QString drawingOf(Level level)
{
    static constexpr std::array<std::pair<Level, const char*>, 9> drawings{
        {{Level::Beginner, "chick"},
         {Level::Learner, "rabbit"},
         {Level::Novice, "frog"},
         {Level::Medium, "fox"},
         {Level::Hard, "owl"},
         {Level::Expert, "bear"},
         {Level::Master, "tiger"},
         {Level::Champion, "dragon"},
         {Level::Best, "robot"}}};
    for (const auto& [drawn, name] : drawings) {
        if (drawn == level)
            return QString(":/faces/%1.svg").arg(name);
    }
    return {};
}

/// A drawing has an element for its disc in each theme, and one for each mood.
void paintCharacter(QPainter& painter, const QString& drawing, Mood mood, const Theme& theme)
{
    constexpr std::array moods{"calm", "thinking", "gasping", "pleased", "impressed"};
    QSvgRenderer renderer(drawing);
    for (const char* element :
         {&theme == &Theme::dark() ? "dark" : "light", moods.at(static_cast<std::size_t>(mood))})
        renderer.render(&painter, element, renderer.boundsOnElement(element));
}

QString initialOf(const QString& name)
{
    const QString trimmed = name.trimmed();
    QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, trimmed);
    const QString first = trimmed.left(graphemes.toNextBoundary());
    // The capital of ß is two letters.
    return first.toUpper().size() == first.size() ? first.toUpper() : first;
}

void paintInitial(QPainter& painter, const QString& initial, const QColor& color)
{
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(42);
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(QRectF(0, 0, portraitSide, portraitSide), Qt::AlignCenter, initial);
}

/// A smiling head and shoulders.
void paintFigure(QPainter& painter, const QColor& color, const QColor& ground)
{
    QPainterPath disc;
    disc.addEllipse(0, 0, portraitSide, portraitSide);
    QPainterPath shoulders;
    shoulders.addEllipse(QPointF(45, 90), 30, 26);
    painter.setBrush(color);
    painter.drawPath(shoulders & disc);
    painter.drawEllipse(QPointF(45, 39), 21, 21);
    painter.setBrush(ground);
    for (const double x : {37.5, 52.5})
        painter.drawEllipse(QPointF(x, 36), 2.8, 3.2);
    painter.setPen(QPen(ground, 2.8, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(QRectF(36, 35, 18, 15), -30 * 16, -120 * 16);
}

} // namespace

void paintPortrait(QPainter& painter, const QRectF& square, const Face& face,
                   const QPalette& palette)
{
    const Theme& theme = Theme::of(palette);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width() / portraitSide, square.height() / portraitSide);
    if (const QString drawing = face.character ? drawingOf(*face.character) : QString();
        !drawing.isEmpty()) {
        paintCharacter(painter, drawing, face.mood, theme);
    } else {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.tintOf(face.side));
        painter.drawEllipse(QRectF(0, 0, portraitSide, portraitSide));
        if (const QString initial = initialOf(face.name); !initial.isEmpty())
            paintInitial(painter, initial, theme.strongColorOf(face.side));
        else
            paintFigure(painter, theme.strongColorOf(face.side), theme.tintOf(face.side));
    }
    painter.restore();
}

} // namespace noughts
