#include "ui/dialogs/AskDialog.h"

#include "ui/dialogs/DialogParts.h"
#include "ui/style/Labels.h"

#include <QComboBox>
#include <QLineEdit>

namespace noughts {

AskDialog::AskDialog(const Words& words, const QList<Field>& fields, QWidget* parent)
    : QDialog(parent), m_problem(boldLabel(1))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(words.title);
    QLabel* explanation = plainLabel(words.explanation);
    explanation->setWordWrap(true);
    m_problem->setWordWrap(true);
    m_problem->hide();

    QFormLayout* form = makeForm(*this);
    form->addRow(explanation);
    QList<QLineEdit*> lines;
    for (const Field& field : fields) {
        auto* line = new QLineEdit;
        QWidget* editor = line;
        if (!field.choices.isEmpty()) {
            auto* list = new QComboBox;
            list->setLineEdit(line);
            list->setInsertPolicy(QComboBox::NoInsert);
            list->setCompleter(nullptr);
            list->addItems(field.choices);
            editor = list;
        }
        line->setText(field.text);
        line->selectAll();
        editor->setAccessibleName(QString(field.label).remove(u'&'));
        editor->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 48);
        form->addRow(field.label, editor);
        lines << line;
    }

    QDialogButtonBox* buttons = makeOkAndCancel(*this, words.button);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, lines] {
        QStringList texts;
        for (const QLineEdit* line : lines)
            texts << line->text();
        emit answered(texts);
    });
    form->addRow(m_problem);
    form->addRow(buttons);
}

void AskDialog::showProblem(const QString& problem)
{
    m_problem->setText(problem);
    m_problem->show();
}

} // namespace noughts
