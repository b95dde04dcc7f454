#include "ui/dialogs/ClockDialog.h"

#include "ui/dialogs/DialogParts.h"

#include <QLabel>

namespace noughts {
namespace {

using Minutes = std::chrono::duration<double, std::ratio<60>>;

QSpinBox* secondsField(const char* name, int least, int most, TimeControl::Time time)
{
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(least, most);
    field->setValue(static_cast<int>(std::chrono::round<std::chrono::seconds>(time).count()));
    field->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    return field;
}

TimeControl wholeGameOrUsual(const TimeControl& control)
{
    const TimeControl usual{std::chrono::minutes(5), std::chrono::seconds(3)};
    return control.isOn() && !control.isPerMove ? control : usual;
}

} // namespace

ClockDialog::ClockDialog(const TimeControl& control, QWidget* parent)
    : QDialog(parent),
      m_perGame(new QRadioButton(tr("Time for the whole &game"))),
      m_minutes(new QDoubleSpinBox),
      m_increment(secondsField("increment", 0, 600, wholeGameOrUsual(control).increment)),
      m_perMove(new QRadioButton(tr("A limit for &each move"))),
      m_seconds(secondsField("seconds", 1, 3600,
                             control.isPerMove ? control.time : std::chrono::seconds(30)))
{
    setWindowTitle(tr("Another Clock"));
    m_perGame->setObjectName("perGame");
    m_perMove->setObjectName("perMove");
    m_minutes->setObjectName("minutes");
    m_minutes->setDecimals(1);
    m_minutes->setRange(0.1, Minutes(TimeControl::longest).count());
    m_minutes->setValue(Minutes(wholeGameOrUsual(control).time).count());
    m_minutes->setCorrectionMode(QSpinBox::CorrectToNearestValue);

    QDialogButtonBox* buttons = makeOkAndCancel(*this, tr("Play"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);

    QFormLayout* form = makeForm(*this);
    form->addRow(m_perGame);
    form->addRow(tr("&Minutes for each player:"), m_minutes);
    form->addRow(tr("Seconds &added per move:"), m_increment);
    form->addRow(m_perMove);
    form->addRow(tr("&Seconds for each move:"), m_seconds);
    form->addRow(buttons);

    (control.isPerMove ? m_perMove : m_perGame)->setChecked(true);
    enableFields();
    connect(m_perMove, &QRadioButton::toggled, this, &ClockDialog::enableFields);
}

TimeControl ClockDialog::control() const
{
    if (m_perMove->isChecked())
        return TimeControl::perMove(std::chrono::seconds(m_seconds->value()));
    return {std::chrono::round<std::chrono::seconds>(Minutes(m_minutes->value())),
            std::chrono::seconds(m_increment->value())};
}

void ClockDialog::enableFields()
{
    const auto* form = qobject_cast<QFormLayout*>(layout());
    for (QWidget* field : std::initializer_list<QWidget*>{m_minutes, m_increment, m_seconds}) {
        field->setEnabled((field == m_seconds) == m_perMove->isChecked());
        auto* label = qobject_cast<QLabel*>(form->labelForField(field));
        label->setEnabled(field->isEnabled());
        label->setIndent(fontMetrics().height() * 5 / 4);
    }
}

} // namespace noughts
