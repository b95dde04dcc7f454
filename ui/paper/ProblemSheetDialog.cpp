#include "ui/paper/ProblemSheetDialog.h"

#include "ui/dialogs/DialogParts.h"
#include "ui/words/Difficulty.h"

namespace noughts {

ProblemSheetDialog::ProblemSheetDialog(const QString& title, QWidget* parent)
    : QDialog(parent), m_form(makeForm(*this))
{
    setWindowTitle(tr("Sheet of Problems"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_title->setMaxLength(ProblemSheet::longestTitle);
    m_title->setText(title);
    m_title->setMinimumWidth(14 * fontMetrics().height());
    m_form->addRow(tr("&Title:"), m_title);
}

void ProblemSheetDialog::offerFile(int problems)
{
    m_first = new QSpinBox;
    m_first->setRange(1, problems);
    m_form->addRow(tr("&First problem:"), m_first);
    addPageChoices();
    const auto limitCount = [this, problems] {
        m_count->setMaximum(std::min(problems - first(), ProblemSheet::mostProblems));
    };
    limitCount();
    m_count->setValue(problems);
    connect(m_first, &QSpinBox::valueChanged, this, limitCount);
}

void ProblemSheetDialog::offerPuzzles(const QStringList& themes)
{
    m_difficulty = new QComboBox;
    for (const Difficulty& difficulty : Difficulty::all())
        m_difficulty->addItem(difficulty.name, difficulty.rating);
    m_difficulty->setCurrentIndex(1);
    m_form->addRow(tr("&Difficulty:"), m_difficulty);
    m_theme = new QComboBox;
    m_theme->addItems(themes);
    m_form->addRow(tr("T&heme:"), m_theme);
    addPageChoices();
    m_count->setValue(12);
}

void ProblemSheetDialog::addPageChoices()
{
    m_count = new QSpinBox;
    m_count->setRange(1, ProblemSheet::mostProblems);
    m_form->addRow(tr("&Problems:"), m_count);
    m_perPage = new QComboBox;
    for (const int each : ProblemSheet::pageCounts)
        m_perPage->addItem(QString::number(each), each);
    m_perPage->setCurrentIndex(m_perPage->findData(ProblemSheet().perPage));
    m_form->addRow(tr("On &each page:"), m_perPage);
    m_colour = new QCheckBox(tr("&In colour"));
    m_form->addRow(QString(), m_colour);
    m_crop = new QCheckBox(tr("C&ropped"));
    m_form->addRow(QString(), m_crop);
    QDialogButtonBox* buttons = makeOkAndCancel(*this, tr("&Save…"));
    m_form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &ProblemSheetDialog::saveWanted);
}

ProblemSheet ProblemSheetDialog::sheet() const
{
    return {.title = m_title->text(),
            .perPage = m_perPage->currentData().toInt(),
            .isColoured = m_colour->isChecked(),
            .isCropped = m_crop->isChecked()};
}

} // namespace noughts
