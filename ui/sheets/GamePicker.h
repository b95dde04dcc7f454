#pragma once

#include "ui/sheets/CardGrid.h"
#include "ui/words/GameChoice.h"

#include <QButtonGroup>
#include <QPushButton>

namespace noughts {

/// The games as pictures. Club rules and other boards unfold beneath them.
class GamePicker final : public QWidget {
    Q_OBJECT

public:
    /// The clock is ignored.
    explicit GamePicker(const Terms& terms);

    const GameChoice& chosen() const { return m_chosen; }

signals:
    void changed();

private:
    enum class Shelf { None, Clubs, Boards };

    void addCard(CardGrid& grid, const GameChoice& game);
    /// Unfolds the shelf that has this game, if it is not among the featured ones.
    void choose(const GameChoice& game);
    void unfold(Shelf shelf);
    void askForRules();

    GameChoice m_chosen;
    /// The last one that was made in the rules dialog.
    std::optional<GameChoice> m_custom;
    Shelf m_shelf = Shelf::None;
    QButtonGroup m_cards;
    CardGrid* m_more = new CardGrid(13, 26);
};

} // namespace noughts
