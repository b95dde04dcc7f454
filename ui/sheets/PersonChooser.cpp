#include "ui/sheets/PersonChooser.h"

#include "ui/pictures/FacePicture.h"
#include "ui/pictures/PaintedIcon.h"

#include <QActionGroup>
#include <QEvent>
#include <QMenu>

namespace noughts {

PersonChooser::PersonChooser()
{
    setObjectName("whose");
    setMenu(new QMenu(this));
    setIconSize(QSize(3, 3) * fontMetrics().height() / 2);
}

void PersonChooser::setPeople(const QList<Person>& people, int current)
{
    auto* group = new QActionGroup(this);
    for (int index = 0; const Person& person : people) {
        QAction* action = menu()->addAction(labelOf(person), this, [this, person, index] {
            display(person);
            emit chosen(index);
        });
        action->setActionGroup(group);
        action->setCheckable(true);
        action->setChecked(index++ == current);
    }
    display(people.value(current));
}

void PersonChooser::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        setIconSize(QSize(3, 3) * fontMetrics().height() / 2);
    QPushButton::changeEvent(event);
}

void PersonChooser::display(const Person& person)
{
    setText(labelOf(person));
    setAccessibleName(tr("Player: %1").arg(person.name));
    setIcon(paintedIcon(
        [face = person.face](QPainter& painter, const QRectF& square, const QPalette& palette) {
            paintPortrait(painter, square, face, palette);
        }));
}

QString PersonChooser::labelOf(const Person& person) const
{
    return fontMetrics()
        .elidedText(person.name, Qt::ElideRight, 10 * fontMetrics().height())
        .replace("&", "&&");
}

} // namespace noughts
