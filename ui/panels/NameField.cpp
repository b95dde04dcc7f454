#include "ui/panels/NameField.h"

#include "ui/style/Icons.h"
#include "ui/style/Labels.h"

#include <QFocusEvent>
#include <QPainter>

namespace noughts {

NameField::NameField(QWidget* parent) : QLineEdit(parent), m_pencil(themedIcon("rename"))
{
    setFrame(false);
    setAttribute(Qt::WA_Hover);
    setAcceptDrops(false);
}

void NameField::setEditable(bool isEditable)
{
    setReadOnly(!isEditable);
    // Tab skips the field, or a stray key would rename the player. The card's menu has Rename.
    setFocusPolicy(isEditable ? Qt::ClickFocus : Qt::NoFocus);
    setAttribute(Qt::WA_TransparentForMouseEvents, !isEditable);
    setToolTip(isEditable ? tr("Click to change the name") : QString());
}

void NameField::paintEvent(QPaintEvent* event)
{
    if (hasFocus()) {
        QLineEdit::paintEvent(event);
        return;
    }
    const int pencilSide = underMouse() && !isReadOnly() ? fontMetrics().height() : 0;
    QFont bold = scaledFont(font(), 1.2);
    bold.setBold(true);
    QPainter painter(this);
    painter.setFont(fittedFont(bold, text(), width(), 0.75));
    QRect used;
    painter.drawText(rect(), static_cast<int>(alignment()),
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, width()), &used);
    if (pencilSide == 0 || used.width() + pencilSide > width())
        return;
    const int pencilLeft =
        alignment().testFlag(Qt::AlignRight) ? used.left() - pencilSide - 2 : used.right() + 3;
    m_pencil.paint(&painter, {pencilLeft, 0, pencilSide, height()});
}

void NameField::mousePressEvent(QMouseEvent* event)
{
    QLineEdit::mousePressEvent(event);
    if (std::exchange(m_isNewlyClicked, false))
        selectAll();
}

void NameField::focusInEvent(QFocusEvent* event)
{
    m_isNewlyClicked = event->reason() == Qt::MouseFocusReason;
    QLineEdit::focusInEvent(event);
}

} // namespace noughts
