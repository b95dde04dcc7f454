#include "ui/panels/FaceButton.h"

#include "ui/pictures/FacePicture.h"
#include "ui/style/Theme.h"

namespace noughts {
namespace {

void paintMenuSign(QPainter& painter, const QRectF& square, const Theme& theme)
{
    painter.setPen(theme.grid);
    painter.setBrush(theme.surface);
    painter.drawEllipse(square.adjusted(0.5, 0.5, -0.5, -0.5));
    const double reach = square.width() / 5;
    painter.setPen(QPen(theme.text, reach / 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-reach, -reach / 3}, {0, 2 * reach / 3}, {reach, -reach / 3}})
                             .translated(square.center()));
}

} // namespace

FaceButton::FaceButton(QWidget* parent) : QAbstractButton(parent)
{
    setFocusPolicy(Qt::TabFocus);
}

void FaceButton::setFace(const Face& face)
{
    if (std::exchange(m_face, face) != face)
        update();
}

void FaceButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintPortrait(painter, rect(), m_face, palette());
    painter.setRenderHint(QPainter::Antialiasing);
    if (isEnabled())
        paintMenuSign(painter, QRectF(0, 0.68 * height(), 0.32 * width(), 0.32 * height()),
                      Theme::of(palette()));
    if (!hasFocus())
        return;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Theme::of(palette()).text, 3));
    painter.drawEllipse(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5));
}

} // namespace noughts
