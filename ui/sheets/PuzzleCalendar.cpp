#include "ui/sheets/PuzzleCalendar.h"

#include "ui/style/Icons.h"
#include "ui/style/Labels.h"

#include <QToolButton>

namespace noughts {
namespace {

constexpr int daysInWeek = 7;

} // namespace

PuzzleCalendar::PuzzleCalendar() : m_title(boldLabel(1))
{
    setAccessibleName(tr("Calendar"));
    m_title->setObjectName("month");
    m_title->setAlignment(Qt::AlignCenter);
    const auto turner = [this](const char* icon, const QString& name, int months) {
        auto* button = new QToolButton;
        button->setAutoRaise(true);
        button->setIcon(themedIcon(icon));
        button->setText(name);
        button->setToolTip(name);
        connect(button, &QToolButton::clicked, this,
                [this, months] { turnTo(m_month.addMonths(months)); });
        return button;
    };
    auto* heading = new QHBoxLayout;
    heading->addWidget(turner("step-back", tr("Earlier month"), -1));
    heading->addWidget(m_title, 1);
    m_later = turner("step-forward", tr("Later month"), 1);
    heading->addWidget(m_later);
    auto* whole = new QVBoxLayout(this);
    whole->setSpacing(2);
    whole->addLayout(heading);
    whole->addLayout(m_grid);
    whole->addStretch();

    m_grid->setSpacing(0);
    for (int column = 0; column < daysInWeek; ++column) {
        const int weekday = (locale().firstDayOfWeek() - 1 + column) % daysInWeek + 1;
        QLabel* name = mutedLabel(locale().standaloneDayName(weekday, QLocale::NarrowFormat));
        name->setAlignment(Qt::AlignCenter);
        m_grid->addWidget(name, 0, column);
        m_grid->setColumnStretch(column, 1);
    }
    for (int number = 1; number <= 31; ++number) {
        m_days << new PuzzleTile(PuzzleTile::Shape::Day, number);
        m_days.last()->setParent(this);
        connect(m_days.last(), &PuzzleTile::clicked, this,
                [this, number] { emit dayChosen(m_month.addDays(number - 1)); });
    }
}

void PuzzleCalendar::display(QDate today, const std::map<QDate, int>& stars)
{
    m_stars = stars;
    turnTo(std::exchange(m_today, today) == today ? m_month : today);
}

void PuzzleCalendar::turnTo(QDate day)
{
    m_month = day.addDays(1 - day.day());
    //: A month and its year.
    m_title->setText(
        tr("%1 %2").arg(locale().standaloneMonthName(m_month.month())).arg(m_month.year()));
    m_later->setEnabled(m_month.addMonths(1) <= m_today);
    const int gap = (m_month.dayOfWeek() - locale().firstDayOfWeek() + daysInWeek) % daysInWeek;
    const QDate tabStop = std::min(m_today, m_month.addMonths(1).addDays(-1));
    for (int index = 0; PuzzleTile * tile : std::as_const(m_days)) {
        const QDate date = m_month.addDays(index);
        const auto stars = m_stars.find(date);
        m_grid->removeWidget(tile);
        m_grid->addWidget(tile, 1 + (gap + index) / daysInWeek, (gap + index) % daysInWeek);
        tile->setVisible(date.month() == m_month.month());
        tile->setEnabled(date <= m_today);
        tile->setFocusPolicy(date == tabStop ? Qt::StrongFocus : Qt::ClickFocus);
        setSpokenName(*tile, locale().toString(date));
        tile->display(stars == m_stars.end() ? 0 : stars->second, date == m_today);
        ++index;
    }
}

} // namespace noughts
