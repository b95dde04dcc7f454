#include "ui/panels/Scoreboard.h"

#include "ui/style/Labels.h"

namespace noughts {

Scoreboard::Scoreboard(QWidget* parent)
    : QWidget(parent),
      m_cards{new PlayerCard("first", this), new PlayerCard("second", this)},
      m_wins{fittedLabel(2.3, 0.9), fittedLabel(2.3, 0.9)},
      m_colon(boldLabel(2.3)),
      m_title(fittedLabel(1, 0.75)),
      m_draws(fittedLabel(1, 0.75))
{
    m_wins[0]->setObjectName("firstWins");
    m_wins[1]->setObjectName("secondWins");
    m_title->setObjectName("scoreTitle");
    m_draws->setObjectName("draws");
    for (QLabel* label : {m_title, m_wins[0], m_colon, m_wins[1], m_draws})
        label->setParent(this);
    m_colon->setAlignment(Qt::AlignCenter);
    for (const PlayerCard* card : m_cards) {
        connect(card, &PlayerCard::renamed, this, &Scoreboard::renamed);
        connect(card, &PlayerCard::choicesWanted, this, &Scoreboard::choicesWanted);
        connect(card, &PlayerCard::editingLeft, this, &Scoreboard::editingLeft);
    }
}

void Scoreboard::display(const Scorecard& scorecard, bool showsStones)
{
    m_title->setText(scorecard.title);
    for (const int place : {0, 1}) {
        const Scorecard::Entry& seat = scorecard.seats.at(place);
        QLabel& wins = *m_wins.at(place);
        m_cards.at(place)->display(seat, showsStones);
        wins.setText(seat.wins ? QString::number(*seat.wins) : QString());
        setSpokenName(wins,
                      seat.wins ? tr("Wins for %1: %2").arg(seat.name, wins.text()) : QString());
    }
    m_colon->setText(scorecard.seats[0].wins ? ":" : "");
    if (!scorecard.draws)
        m_draws->setText(scorecard.ending);
    else
        m_draws->setText(scorecard.draws == 0 ? tr("no draws")
                                              : tr("%n draw(s)", nullptr, *scorecard.draws));
    arrange();
}

void Scoreboard::setOrientation(Qt::Orientation orientation)
{
    if (std::exchange(m_orientation, orientation) != orientation)
        arrange();
}

int Scoreboard::heightFor(int width) const
{
    const int line = fontMetrics().height();
    return m_orientation == Qt::Horizontal ? std::max(cardHeight(width), 4 * line)
                                           : 2 * cardHeight(width) + 3 * line / 2;
}

void Scoreboard::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

int Scoreboard::cardHeight(int width) const
{
    const int line = fontMetrics().height();
    const bool isRoomy = width >= (m_orientation == Qt::Horizontal ? 38 : 17) * line;
    return isRoomy ? 9 * line / 2 : 27 * line / 8;
}

void Scoreboard::arrange()
{
    const bool isRow = m_orientation == Qt::Horizontal;
    m_cards[1]->setMirrored(isRow);
    m_colon->setVisible(isRow);
    m_wins[0]->setAlignment(Qt::AlignVCenter | (isRow ? Qt::AlignRight : Qt::AlignHCenter));
    m_wins[1]->setAlignment(Qt::AlignVCenter | (isRow ? Qt::AlignLeft : Qt::AlignHCenter));
    m_title->setAlignment(isRow ? Qt::AlignHCenter : Qt::AlignLeft);
    m_draws->setAlignment(isRow ? Qt::AlignHCenter : Qt::AlignRight);
    isRow ? arrangeInRow() : arrangeInColumn();
}

void Scoreboard::arrangeInRow()
{
    const int line = fontMetrics().height();
    const int middle = std::min(8 * line, width() / 5);
    const QSize card(std::min(16 * line, (width() - middle) / 2), cardHeight(width()));
    const int left = (width() - middle) / 2;
    const int top = (height() - card.height()) / 2;
    m_cards[0]->setGeometry({{left - card.width(), top}, card});
    m_cards[1]->setGeometry({{left + middle, top}, card});

    const int colon = m_colon->fontMetrics().horizontalAdvance(u':') + line / 3;
    const QRect number(left, line / 2, (middle - colon) / 2, height() - 9 * line / 8);
    m_wins[0]->setGeometry(number);
    m_colon->setGeometry(number.right() + 1, number.top() - line / 8, colon, number.height());
    m_wins[1]->setGeometry(number.translated(number.width() + colon, 0));
    m_title->setGeometry(left, 0, middle, line);
    m_draws->setGeometry(left, height() - line, middle, line);
}

void Scoreboard::arrangeInColumn()
{
    const int line = fontMetrics().height();
    const int number = m_wins[0]->text().isEmpty() ? 0 : 3 * line;
    const QSize card(width() - number, cardHeight(width()));
    for (const int place : {0, 1}) {
        const int top = place * (card.height() + line / 4);
        m_cards.at(place)->setGeometry({{0, top}, card});
        m_wins.at(place)->setGeometry(card.width(), top, number, card.height());
    }
    const int forTitle = m_title->text().isEmpty() ? 0 : width() / 2;
    m_title->setGeometry(0, height() - line, forTitle, line);
    m_draws->setGeometry(forTitle, height() - line, width() - forTitle, line);
}

} // namespace noughts
