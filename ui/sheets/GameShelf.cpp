#include "ui/sheets/GameShelf.h"

#include "ui/words/GameChoice.h"

namespace noughts {

GameShelf::GameShelf()
{
    m_grid->setContentsMargins({});
    setLayout(m_grid);
    connect(&m_group, &QButtonGroup::idToggled, this, [this](int index, bool isChecked) {
        if (isChecked)
            emit chosen(m_games.at(index));
    });
}

void GameShelf::display(const QList<Entry>& games, const Rules& chosen)
{
    const QSignalBlocker blocker(m_group);
    QList<Rules> all;
    for (const Entry& game : games)
        all << game.rules;
    const auto kept = std::ranges::mismatch(all, m_games).in1 - all.begin();
    while (m_group.buttons().size() > kept)
        delete m_group.buttons().constLast();
    m_games = all;
    for (int index = 0; index < games.size(); ++index) {
        if (index >= kept) {
            const GameChoice game = GameChoice::of(all[index]);
            auto* card = new PictureCard(game.name);
            card->setBoard(game.picture());
            card->setCheckable(true);
            m_group.addButton(card, index);
            m_grid->addWidget(card);
        }
        auto* card = static_cast<PictureCard*>(m_group.button(index));
        card->setCaption(games[index].caption);
        if (all[index] == chosen)
            card->setChecked(true);
    }
}

} // namespace noughts
