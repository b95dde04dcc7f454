#include "ui/panels/StepButtons.h"

#include "ui/style/Labels.h"
#include "ui/words/SideWords.h"

#include <QBoxLayout>
#include <QToolButton>

namespace noughts {

StepButtons::StepButtons(const Actions& actions, QWidget* parent)
    : QWidget(parent),
      m_players{fittedLabel(1, 0.8), fittedLabel(1, 0.8)},
      m_result(fittedLabel(1, 0.8))
{
    using enum Command;
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    auto* players = new QVBoxLayout;
    players->setSpacing(0);
    for (QLabel* player : m_players) {
        player->setObjectName("player");
        player->setForegroundRole(QPalette::WindowText);
        players->addWidget(player);
    }
    row->addLayout(players, 1);
    for (const Command command : {FirstMove, StepBack, StepForward, LastMove}) {
        auto* button = new QToolButton;
        button->setDefaultAction(actions[command]);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    m_result->setObjectName("result");
    m_result->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row->addWidget(m_result, 1);
}

void StepButtons::showPlayers(const std::optional<Scorecard>& scorecard, const Rules& rules)
{
    const Scorecard shown = scorecard.value_or(Scorecard{});
    for (int place = 0; const Scorecard::Entry& seat : shown.seats) {
        const QString side = SideWords::name(seat.mark, rules);
        const bool hasName = !seat.name.isEmpty() && seat.name != side;
        m_players.at(place++)->setText(hasName ? tr("%1: %2").arg(side, seat.name) : QString());
    }
    m_result->setText(shown.ending);
    fitButtons();
}

void StepButtons::resizeEvent(QResizeEvent* /*event*/)
{
    fitButtons();
}

void StepButtons::fitButtons()
{
    // In a narrow row they make way for the words.
    const int widest = std::min(height() * 7 / 4, (width() - 5 * layout()->spacing()) / 4);
    const int across =
        m_result->text().isEmpty() ? widest : std::min(std::max(width() / 10, height()), widest);
    for (QToolButton* button : findChildren<QToolButton*>()) {
        button->setIconSize(QSize(height(), height()) * 0.6);
        button->setFixedSize(across, height());
    }
}

} // namespace noughts
