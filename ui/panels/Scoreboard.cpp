#include "ui/panels/Scoreboard.h"

#include "ui/style/Labels.h"

#include <QBoxLayout>
#include <QToolButton>

namespace noughts {

Scoreboard::Scoreboard(QAction* reset, QWidget* parent)
    : QWidget(parent),
      m_x(new PlayerCard(Mark::X)),
      m_o(new PlayerCard(Mark::O)),
      m_draws(mutedLabel())
{
    m_draws->setObjectName("draws");
    auto* resetButton = new QToolButton;
    resetButton->setDefaultAction(reset);
    resetButton->setAutoRaise(true);
    resetButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    resetButton->setFocusPolicy(Qt::TabFocus);

    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(14, 0, 2, 0);
    footer->addWidget(m_draws, 1);
    footer->addWidget(resetButton);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(m_x);
    layout->addWidget(m_o);
    layout->addLayout(footer);

    for (const auto& [card, mark] : {std::pair{m_x, Mark::X}, {m_o, Mark::O}}) {
        connect(card, &PlayerCard::renamed, this,
                [this, side = mark](const QString& name) { emit renamed(side, name); });
        connect(card, &PlayerCard::editingLeft, this, &Scoreboard::editingLeft);
    }
}

void Scoreboard::display(const QString& xName, const QString& oName, const Score& score,
                         Mark highlighted)
{
    m_x->display(xName, score.x, highlighted == Mark::X);
    m_o->display(oName, score.o, highlighted == Mark::O);
    m_draws->setText(tr("Draws: %1").arg(score.draws));
}

} // namespace noughts
