#pragma once

#include "engine/game/Rules.h"
#include "ui/panels/ProgressRow.h"
#include "ui/style/Card.h"

#include <QListWidget>
#include <QPushButton>

namespace noughts {

struct Actions;
class PlayedMoveDelegate;

/// What the collection has of a position.
struct ExplorerView {
    struct Move {
        QString name;
        int games = 0;
        int x = 0;
        int o = 0;
        int draws = 0;

        bool operator==(const Move&) const = default;
    };

    Rules rules{};
    int games = 0;
    QList<Move> moves{};
    /// A line for each of the first few games.
    QStringList firstGames{};
    /// It takes the place of the list where that is empty.
    QString note{};

    bool operator==(const ExplorerView&) const = default;
};

/// The card "Played here": each move with its count and a bar of its results, and then the games.
class ExplorerPanel final : public Card {
    Q_OBJECT

public:
    explicit ExplorerPanel(const Actions& actions, QWidget* parent = nullptr);

    void display(const ExplorerView& view);
    /// Says whose games count.
    void setFilterText(const QString& text);
    /// It starts empty.
    QMenu& filterMenu() const { return *m_filter->menu(); }
    ProgressRow& progress() const { return *m_progress; }

signals:
    void moveChosen(int index);
    void gameChosen(int index);

protected:
    void changeEvent(QEvent* event) override;

private:
    void choose(int row);
    void fitList();

    QLabel* m_count;
    QPushButton* m_filter = new QPushButton;
    QListWidget* m_list = new QListWidget;
    PlayedMoveDelegate* m_delegate;
    QLabel* m_note;
    ProgressRow* m_progress = new ProgressRow;
    ExplorerView m_view;
};

} // namespace noughts
