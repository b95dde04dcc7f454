#pragma once

#include "ui/sheets/CardGrid.h"
#include "ui/sheets/PictureCard.h"

#include <QButtonGroup>

namespace noughts {

/// Games as small pictures, of which one is chosen.
class GameShelf final : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        Rules rules;
        QString caption;
    };

    GameShelf();

    /// The cards stay as long as the games do, and so does the keyboard's focus.
    void display(const QList<Entry>& games, const Rules& chosen);

signals:
    void chosen(const noughts::Rules& rules);

private:
    CardGrid* m_grid = new CardGrid(3.7, 10);
    QButtonGroup m_group;
    QList<Rules> m_games;
};

} // namespace noughts
