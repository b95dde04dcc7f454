#include "ui/sheets/PersonChooser.h"

#include "ui/style/Icons.h"

#include <QMenu>

namespace noughts {

PersonChooser::PersonChooser()
{
    setObjectName("person");
    setIcon(themedIcon("people"));
    setMenu(new QMenu(this));
}

void PersonChooser::setPeople(const QStringList& names, int current)
{
    const auto shown = [this](const QString& name) {
        return fontMetrics()
            .elidedText(name, Qt::ElideRight, 10 * fontMetrics().height())
            .replace("&", "&&");
    };
    setText(shown(names.value(current)));
    setAccessibleName(tr("Player: %1").arg(names.value(current)));
    for (QAction* action : menu()->actions()) {
        menu()->removeAction(action);
        action->deleteLater();
    }
    for (int index = 0; index < names.size(); ++index) {
        QAction* action =
            menu()->addAction(shown(names[index]), this, [this, index] { emit chosen(index); });
        action->setCheckable(true);
        action->setChecked(index == current);
    }
}

} // namespace noughts
