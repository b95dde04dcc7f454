#include "ui/sheets/PuzzlesSheet.h"

#include "engine/coach/PuzzleBook.h"
#include "ui/style/FlatStyle.h"
#include "ui/style/Labels.h"

#include <QKeyEvent>

namespace noughts {

PuzzlesSheet::PuzzlesSheet(PictureCard* today) : Sheet(tr("Puzzles"))
{
    header().addWidget(m_people);
    const auto part = [this](const QString& title) {
        auto* column = new QVBoxLayout;
        QLabel* label = boldLabel(1.1);
        label->setText(title);
        column->addWidget(label);
        m_parts->addLayout(column);
        return column;
    };
    body().addLayout(m_parts);
    QVBoxLayout* days = part(tr("One a day"));
    days->addLayout(m_days);
    days->addStretch();
    today->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    m_days->addWidget(today);
    m_days->addWidget(m_calendar);
    QVBoxLayout* paths = part(tr("A path for each game"));
    paths->addWidget(m_games);
    paths->addWidget(makePath());
    paths->addStretch();

    m_endless = linkButton(tr("Endless Puzzles"), this, [this] { emit endlessChosen(); });
    m_play->setObjectName("playPuzzle");
    m_play->setProperty(FlatStyle::isMainProperty, true);
    footer().addWidget(m_endless);
    footer().addStretch();
    footer().addWidget(m_play);
    setFocusProxy(m_play);
    connect(m_play, &QPushButton::clicked, this, [this] { emit puzzleChosen(m_next); });
}

QWidget* PuzzlesSheet::makePath()
{
    auto* path = new QWidget;
    path->setAccessibleName(tr("Path"));
    auto* grid = new QGridLayout(path);
    grid->setContentsMargins(0, fontMetrics().height() / 2, 0, 0);
    for (int number = 1; number <= puzzleBook::pathLength; ++number) {
        constexpr int columns = 6;
        m_steps << new PuzzleTile(PuzzleTile::Shape::Step, number);
        m_steps.last()->setAccessibleName(tr("Puzzle %1").arg(number));
        grid->addWidget(m_steps.last(), (number - 1) / columns, (number - 1) % columns);
        connect(m_steps.last(), &PuzzleTile::clicked, this,
                [this, number] { emit puzzleChosen(number); });
    }
    return path;
}

void PuzzlesSheet::setPath(const QList<int>& stars, int next)
{
    m_next = next;
    m_play->setText(tr("Play Puzzle %1").arg(next));
    for (int index = 0; index < m_steps.size(); ++index) {
        m_steps[index]->display(stars.value(index), index + 1 == next);
        m_steps[index]->setFocusPolicy(index + 1 == next ? Qt::StrongFocus : Qt::ClickFocus);
    }
}

void PuzzlesSheet::setEndlessGame(const QString& name)
{
    const QString about = tr("%1: rated puzzles, with themes and your own mistakes").arg(name);
    m_endless->setToolTip(about);
    m_endless->setAccessibleDescription(about);
}

void PuzzlesSheet::offerFile()
{
    QPushButton* link = linkButton(tr("From a File…"), this, [this] { emit fileWanted(); });
    footer().insertWidget(footer().indexOf(m_endless) + 1, link);
    footer().insertSpacing(footer().indexOf(link), fontMetrics().height());
    setTabOrder(m_endless, link);
}

void PuzzlesSheet::resizeEvent(QResizeEvent* event)
{
    Sheet::resizeEvent(event);
    const int line = fontMetrics().height();
    const bool isWide = width() >= 44 * line;
    m_parts->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_parts->setSpacing(isWide ? 3 * line / 2 : line / 2);
    m_days->setDirection(isWide ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_days->setSpacing(line / 2);
    for (int part = 0; part < m_parts->count(); ++part)
        m_parts->itemAt(part)->layout()->setSpacing(line / 2);
    m_steps.first()->parentWidget()->layout()->setSpacing(line / 2);
    // Beside the days, the path's five rows take the height that the rest leaves.
    const int stepHeight =
        std::clamp((height() - 20 * line) / 5, 3 * line, (isWide ? 5 : 3) * line);
    for (PuzzleTile* step : std::as_const(m_steps))
        step->setFixedHeight(stepHeight);
    m_play->setMinimumSize(std::min(10 * line, width() / 3),
                           height() > 30 * line ? 11 * line / 4 : 0);
    m_days->setStretch(0, isWide ? 0 : 2);
    m_days->setStretch(1, isWide ? 0 : 3);
    m_parts->setStretch(0, isWide ? 1 : 0);
    m_parts->setStretch(1, isWide ? 3 : 0);
}

void PuzzlesSheet::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        Sheet::keyPressEvent(event);
        return;
    }
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (!event->isAutoRepeat())
        (button && !button->isChecked() ? button : m_play)->click();
}

} // namespace noughts
