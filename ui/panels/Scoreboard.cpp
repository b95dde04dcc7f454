#include "ui/panels/Scoreboard.h"

#include "ui/style/Card.h"
#include "ui/style/Labels.h"

#include <QEvent>
#include <QMenu>

namespace noughts {

Scoreboard::Scoreboard(QAction* reset, QWidget* parent)
    : QWidget(parent),
      m_title(boldLabel(1.1)),
      m_players(fittedLabel()),
      m_board(fittedLabel()),
      m_reset(new QToolButton),
      m_cards{new PlayerCard("first"), new PlayerCard("second")},
      m_drawsName(plainLabel()),
      m_draws(boldLabel(1.9)),
      m_header(new QHBoxLayout),
      m_cardLayout(new QBoxLayout(QBoxLayout::TopToBottom))
{
    m_title->setObjectName("scoreTitle");
    m_players->setObjectName("scorePlayers");
    m_board->setObjectName("scoreBoard");
    m_drawsName->setObjectName("drawsName");
    m_draws->setObjectName("draws");
    m_reset->setDefaultAction(reset);
    m_reset->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_reset->setFocusPolicy(Qt::TabFocus);
    QSizePolicy keepsItsRoom = m_reset->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_reset->setSizePolicy(keepsItsRoom);

    m_header->setSpacing(10);
    m_header->addWidget(m_title);
    m_header->addStretch();
    m_header->addWidget(m_reset);
    auto* heading = new QVBoxLayout;
    heading->setContentsMargins(4, 0, 0, 0);
    heading->setSpacing(0);
    heading->addLayout(m_header);
    heading->addWidget(m_players);
    heading->addWidget(m_board);

    m_cardLayout->setSpacing(6);
    for (PlayerCard* card : m_cards) {
        m_cardLayout->addWidget(card, 1);
        connect(card, &PlayerCard::renamed, this, &Scoreboard::renamed);
        connect(card, &PlayerCard::choicesWanted, this, &Scoreboard::choicesWanted);
        connect(card, &PlayerCard::editingLeft, this, &Scoreboard::editingLeft);
    }
    auto* drawsCard = new Card;
    m_drawsLayout = new QHBoxLayout(drawsCard);
    m_drawsLayout->addWidget(m_drawsName, 1);
    m_drawsLayout->addWidget(m_draws);
    m_cardLayout->addWidget(drawsCard);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addLayout(heading);
    layout->addLayout(m_cardLayout);
    arrange();
}

void Scoreboard::display(const Scorecard& scorecard)
{
    m_title->setText(scorecard.title);
    m_players->setText(scorecard.players);
    m_board->setText(scorecard.board);
    m_reset->setVisible(scorecard.canBeReset);
    // Hidden, it keeps its height, and leaves its width to the title.
    m_reset->setMaximumWidth(scorecard.canBeReset ? QWIDGETSIZE_MAX : 1);
    for (const int place : {0, 1})
        m_cards.at(place)->display(scorecard.seats.at(place));
    // The page reads the size hint at once, and a clock that comes or goes changes it.
    for (PlayerCard* card : m_cards)
        card->layout()->activate();
    layout()->activate();
    m_drawsName->setText(scorecard.ending.isEmpty() ? tr("Draws") : scorecard.ending);
    m_draws->setText(scorecard.draws ? QString::number(*scorecard.draws) : QString());
    setSpokenName(*m_draws, scorecard.draws ? tr("Draws: %1").arg(*scorecard.draws) : QString());
}

void Scoreboard::setShowsStones(bool shows)
{
    for (PlayerCard* card : m_cards)
        card->setShowsStone(shows);
}

void Scoreboard::setShape(Shape shape)
{
    if (std::exchange(m_shape, shape) != shape)
        arrange();
}

void Scoreboard::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        arrange();
}

void Scoreboard::arrange()
{
    const bool isRow = m_shape == Shape::Row;
    const int line = fontMetrics().height();
    m_cardLayout->setDirection(isRow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_drawsLayout->setContentsMargins(isRow ? line * 3 / 4 : 2 * line + 10, 6, line * 3 / 4, 6);
    for (PlayerCard* card : m_cards)
        card->setCompact(isRow);
    m_reset->setIconSize({line, line});
    for (QLabel* number : {&m_cards[0]->wins(), &m_cards[1]->wins(), m_draws})
        rescale(*number, m_shape == Shape::LargeColumn ? 3.6 : 1.9);

    // In a row the cards say whose score it is, and the board goes beside the title.
    m_players->setVisible(!isRow);
    auto* heading = qobject_cast<QBoxLayout*>(m_header->parent());
    if (isRow)
        m_header->insertWidget(1, m_board, 1);
    else
        heading->addWidget(m_board);
}

} // namespace noughts
