#include "ui/dialogs/AboutPage.h"

#include "ui/pictures/FacePicture.h"
#include "ui/style/Icons.h"
#include "ui/words/CharacterWords.h"

namespace noughts {

AboutPage::AboutPage(QWidget* parent) : LessonPage(4, parent) {}

QString AboutPage::content()
{
    const auto centred = [](const QString& html) { return "<p align=center>" + html + "</p>"; };
    const int line = fontMetrics().height();
    const QString icon = picture("icon", 7 * line, [](QPainter& painter, const QRect& square) {
        themedIcon("noughts").paint(&painter, square);
    });
    const int side = std::clamp(width() / 11 - 12, 24, 5 * line);
    QString cast;
    for (const Level level : allLevels) {
        if (!CharacterWords::exists(level))
            continue;
        const auto paint = [&](QPainter& painter, const QRect& square) {
            paintPortrait(painter, square, {.character = level}, palette());
        };
        cast += "<td align=center>" +
                picture(QString("face%1").arg(static_cast<int>(level)), side, paint) + "<br>" +
                CharacterWords::name(level).toHtmlEscaped() + "</td>";
    }
    return centred("<br>" + icon) + "<h1 align=center>Noughts " NOUGHTS_VERSION "</h1>" +
           centred(tr("Tic-tac-toe, from 3x3 to gomoku.").toHtmlEscaped() + "<br>") +
           "<table align=center cellspacing=0 cellpadding=4><tr>" + cast + "</tr></table>" +
           centred("<br>" + tr("Free software under the MIT licence, built with Qt %1.")
                                .arg(qVersion())
                                .toHtmlEscaped());
}

QString AboutPage::picture(const QString& name, int side,
                           const std::function<void(QPainter&, const QRect&)>& paint)
{
    QImage image(QSize(side, side) * devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(devicePixelRatioF());
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paint(painter, {0, 0, side, side});
    painter.end();
    document()->addResource(QTextDocument::ImageResource, "about:" + name, image);
    return QString("<img src='about:%1' width=%2 height=%2>").arg(name).arg(side);
}

} // namespace noughts
