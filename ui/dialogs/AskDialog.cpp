#include "ui/dialogs/AskDialog.h"

#include "ui/style/Labels.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace noughts {

AskDialog::AskDialog(const Words& words, const QStringList& choices, QWidget* parent)
    : QDialog(parent), m_problem(boldLabel(1))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(words.title);
    QLabel* explanation = plainLabel(words.explanation);
    explanation->setWordWrap(true);
    m_problem->setWordWrap(true);
    m_problem->hide();

    auto* field = new QComboBox;
    field->setAccessibleName(QString(words.label).remove(u'&'));
    field->setEditable(true);
    field->setInsertPolicy(QComboBox::NoInsert);
    field->setCompleter(nullptr);
    field->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 48);
    field->addItems(choices);
    field->lineEdit()->selectAll();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(words.button);
    connect(buttons, &QDialogButtonBox::accepted, this,
            [this, field] { emit answered(field->currentText()); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->setContentsMargins(18, 18, 18, 18);
    form->setSpacing(12);
    form->addRow(explanation);
    form->addRow(words.label, field);
    form->addRow(m_problem);
    form->addRow(buttons);
}

void AskDialog::showProblem(const QString& problem)
{
    m_problem->setText(problem);
    m_problem->show();
}

} // namespace noughts
