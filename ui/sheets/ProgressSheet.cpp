#include "ui/sheets/ProgressSheet.h"

#include "ui/panels/RatingChart.h"
#include "ui/style/Labels.h"
#include "ui/style/Theme.h"

#include <QPainter>

namespace noughts {

ProgressSheet::ProgressSheet() : Sheet(tr("Progress")), m_chart(new RatingChart)
{
    header().addWidget(m_people);
    setFocusProxy(m_people);
    addSection(tr("Stars"));
    body().addWidget(m_games);
    m_opponents = addGrid("opponents", 4.2, 7);
    m_starsNote = addNote("starsNote");

    addSection(tr("Latest games"));
    m_noRounds = addNote("noRounds");
    m_noRounds->setText(tr("Finish a game, and its picture will hang here."));
    m_noRounds->hide();
    m_rounds = addGrid("latestRounds", 6, 9);

    addSection(tr("Puzzles"));
    m_puzzles = addGrid("puzzlePaths", 12, 28);

    m_rating = &addSection({});
    m_rating->setObjectName("rating");
    m_trend = addNote("trend");
    body().addWidget(m_chart);
    m_chart->hide();

    m_mistakesTitle = &addSection(tr("Usual mistakes"));
    m_mistakesCaption = addNote("mistakesCaption");
    m_mistakes = plainLabel();
    m_mistakes->setObjectName("mistakes");
    m_mistakes->setWordWrap(true);
    // So that the keyboard can scroll to it, and a screen reader comes to it.
    m_mistakes->setFocusPolicy(Qt::TabFocus);
    body().addWidget(m_mistakes);
    setMistakes({}, {});
}

void ProgressSheet::setOpponents(const QString& note, const QList<PictureCard*>& cards)
{
    m_starsNote->setText(note);
    fill(*m_opponents, cards);
}

void ProgressSheet::setRounds(const QList<PictureCard*>& cards)
{
    m_noRounds->setVisible(cards.isEmpty());
    fill(*m_rounds, cards);
}

void ProgressSheet::setPuzzles(const QList<PictureCard*>& cards)
{
    fill(*m_puzzles, cards);
}

void ProgressSheet::setRating(const QString& heading, const QString& trend,
                              const QList<double>& ratings)
{
    m_rating->setText(heading);
    m_trend->setText(trend);
    m_chart->setRatings(ratings);
    m_chart->setVisible(!ratings.isEmpty());
    m_chart->setAccessibleName(heading + ". " + trend);
}

void ProgressSheet::setMistakes(const QString& caption, const QStringList& lines)
{
    m_mistakesCaption->setText(caption);
    m_mistakes->setText(lines.join(u'\n'));
    m_mistakesTitle->setVisible(!caption.isEmpty());
    m_mistakesCaption->setVisible(!caption.isEmpty());
    m_mistakes->setVisible(!lines.isEmpty());
}

void ProgressSheet::paintRing(QPainter& painter, const QRectF& square, int done, int total,
                              const QPalette& palette)
{
    constexpr int wholeTurn = 360 * 16;
    const Theme& theme = Theme::of(palette);
    const double width = square.width() / 8;
    const QRectF ring = square.adjusted(width, width, -width, -width);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.border, width));
    painter.drawEllipse(ring);
    painter.setPen(
        QPen(done < total ? theme.accent : theme.star, width, Qt::SolidLine, Qt::RoundCap));
    if (done > 0)
        painter.drawArc(ring, wholeTurn / 4, -wholeTurn * done / total);
    QFont bold = painter.font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(theme.text);
    painter.drawText(square, Qt::AlignCenter, QString::number(done));
}

QLabel* ProgressSheet::addNote(const char* name)
{
    QLabel* note = mutedLabel();
    note->setObjectName(name);
    note->setWordWrap(true);
    body().addWidget(note);
    return note;
}

CardGrid* ProgressSheet::addGrid(const char* name, double leastWidth, double mostWidth)
{
    auto* holder = new QWidget;
    holder->setObjectName(name);
    auto* grid = new CardGrid(leastWidth, mostWidth);
    holder->setLayout(grid);
    body().addWidget(holder);
    return grid;
}

void ProgressSheet::fill(CardGrid& grid, const QList<PictureCard*>& cards)
{
    grid.clear();
    grid.parentWidget()->setVisible(!cards.isEmpty());
    for (PictureCard* card : cards)
        grid.addWidget(card);
}

} // namespace noughts
