#pragma once

#include "ui/sheets/PuzzleTile.h"
#include "ui/style/Card.h"

#include <QDate>
#include <QGridLayout>
#include <QLabel>

#include <map>

namespace noughts {

/// A month of daily puzzles, with those that are solved. Days to come cannot be opened.
class PuzzleCalendar final : public Card {
    Q_OBJECT

public:
    PuzzleCalendar();

    /// It turns to today's month only when today is another day.
    void display(QDate today, const std::map<QDate, int>& stars);

signals:
    void dayChosen(QDate day);

private:
    void turnTo(QDate day);

    QLabel* m_title;
    QAbstractButton* m_later = nullptr;
    QGridLayout* m_grid = new QGridLayout;
    QList<PuzzleTile*> m_days;
    QDate m_today;
    /// The first day of the month on show.
    QDate m_month;
    std::map<QDate, int> m_stars;
};

} // namespace noughts
