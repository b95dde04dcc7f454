#include "ui/panels/FaceButton.h"

#include "ui/pictures/FacePicture.h"
#include "ui/style/Theme.h"

namespace noughts {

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
    if (!hasFocus())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::of(palette()).text, 3));
    painter.drawEllipse(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5));
}

} // namespace noughts
