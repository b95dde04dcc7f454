#include "ui/paper/DiagramDialog.h"

#include "ui/dialogs/DialogParts.h"
#include "ui/paper/DiagramPicture.h"
#include "ui/paper/PrintedBoard.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>

namespace noughts {

class DiagramDialog::Preview final : public QWidget {
public:
    /// The diagram must outlive it.
    explicit Preview(const Diagram& diagram) : m_shown(diagram)
    {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setMinimumSize(QSize(10, 10) * fontMetrics().height());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintDiagram(painter, rect(), m_shown);
    }

private:
    const Diagram& m_shown;
};

DiagramDialog::DiagramDialog(Diagram diagram, QWidget* parent)
    : QDialog(parent), m_diagram(std::move(diagram)), m_preview(new Preview(m_diagram))
{
    setWindowTitle(tr("Diagram"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_preview->setAccessibleName(tr("Preview of the diagram"));

    auto* grid = new QGridLayout(this);
    grid->setSpacing(fontMetrics().height());
    grid->addWidget(m_preview, 0, 0);
    grid->addLayout(makeChoices(), 0, 1);
    grid->setColumnStretch(0, 1);

    QDialogButtonBox* buttons = makeOkAndCancel(*this, tr("&Save…"));
    const QPushButton* copy = buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);
    grid->addWidget(buttons, 1, 0, 1, 2);
    connect(buttons, &QDialogButtonBox::accepted, this, &DiagramDialog::saveWanted);
    connect(copy, &QPushButton::clicked, this, &DiagramDialog::copyWanted);
    resize((QSize(44, 31) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.9));
}

QFormLayout* DiagramDialog::makeChoices()
{
    auto* form = new QFormLayout;
    form->setSpacing(10);
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);

    auto* caption = new QLineEdit(m_diagram.caption);
    caption->setMaxLength(Diagram::longestCaption);
    caption->setMinimumWidth(12 * fontMetrics().height());
    form->addRow(tr("Ca&ption:"), caption);
    connect(caption, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_diagram.caption = text;
        m_preview->update();
    });

    const auto addSwitch = [this, form](const QString& text, bool DiagramStyle::* choice) {
        auto* box = new QCheckBox(text);
        box->setChecked(m_diagram.style.*choice);
        form->addRow(box);
        connect(box, &QCheckBox::toggled, this, [this, choice](bool isOn) {
            m_diagram.style.*choice = isOn;
            m_preview->update();
        });
        return box;
    };
    addSwitch(tr("&In colour"), &DiagramStyle::isColoured);
    Diagram cropped = m_diagram;
    cropped.style = {.isCropped = true};
    const Rules& rules = m_diagram.board.rules();
    addSwitch(tr("C&ropped"), &DiagramStyle::isCropped)
        ->setEnabled(PrintedBoard::areaOf(cropped).size() != QSize(rules.width(), rules.height()));
    addSwitch(tr("C&oordinates"), &DiagramStyle::hasCoordinates);
    addSwitch(tr("&Labels"), &DiagramStyle::hasLabels)->setEnabled(!m_diagram.labels.empty());
    const QCheckBox* numbers = addSwitch(tr("Move &numbers"), &DiagramStyle::hasNumbers);

    auto* first = new QSpinBox;
    first->setRange(1, std::max(1, m_diagram.board.ply()));
    first->setEnabled(numbers->isChecked());
    form->addRow(tr("Number &from move:"), first);
    connect(numbers, &QCheckBox::toggled, first, &QWidget::setEnabled);
    connect(first, &QSpinBox::valueChanged, this, [this](int move) {
        m_diagram.firstNumbered = move;
        m_preview->update();
    });
    return form;
}

} // namespace noughts
