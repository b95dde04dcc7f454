#include "ui/panels/NameField.h"

#include "ui/style/Icons.h"

#include <QFocusEvent>
#include <QPainter>

namespace noughts {

NameField::NameField(QWidget* parent) : QLineEdit(parent), m_pencil(themedIcon("rename"))
{
    setFrame(false);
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
    const int pencilSide = isReadOnly() ? 0 : fontMetrics().height();
    const QString shown =
        fontMetrics().elidedText(text(), Qt::ElideRight, width() - pencilSide - 2);
    QPainter painter(this);
    painter.drawText(rect(), Qt::AlignVCenter, shown);
    if (!isReadOnly())
        m_pencil.paint(&painter,
                       {fontMetrics().horizontalAdvance(shown) + 2, 0, pencilSide, pencilSide},
                       Qt::AlignCenter, QIcon::Disabled);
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
