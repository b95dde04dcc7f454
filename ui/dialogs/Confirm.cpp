#include "ui/dialogs/Confirm.h"

#include <QMessageBox>
#include <QPushButton>

namespace noughts {

QDialog& askToChoose(QWidget* parent, const QString& question, const QList<Choice>& choices)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, parent->window()->windowTitle(), question,
                                QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    for (const Choice& choice : choices) {
        QPushButton* button =
            box->addButton(choice.button, choice.isDestructive ? QMessageBox::DestructiveRole
                                                               : QMessageBox::AcceptRole);
        QObject::connect(button, &QPushButton::clicked, parent, choice.act);
        if (&choice == &choices.first() && !choice.isDestructive)
            box->setDefaultButton(button);
    }
    box->open();
    return *box;
}

void confirm(QWidget* parent, const QString& question, const QString& button,
             std::function<void()> act)
{
    askToChoose(parent, question, {{button, std::move(act), true}});
}

} // namespace noughts
