#pragma once

#include "app/activities/Activity.h"
#include "app/activities/Study.h"

#include <QTimer>

namespace noughts {

/// The user plays the loser's side, and is answered from a proof in a study. It changes nothing.
class DefenceActivity final : public Activity {
    Q_OBJECT

public:
    /// Whether a proof goes on from the position on show.
    static bool isPossibleIn(const Study& study);

    explicit DefenceActivity(const Study& study);

    Scene scene() override;
    Handlers handlers() override;
    Permissions permissions() const override { return {.advice = isUsersTurn()}; }
    GameCopy copy() const override { return {Record{m_game}}; }
    void choose(Cell cell) override;

private:
    const GameTree& tree() const { return m_whole->tree; }
    bool isUsersTurn() const;
    void answer();
    /// Keeps this many of the moves that were played here.
    void goBackTo(int moves);
    int movesPlayed() const { return static_cast<int>(m_nodes.size()) - 1; }
    QString remark() const;

    std::shared_ptr<const TreeRecord> m_whole;
    /// Takes the tree's cells to those on show.
    Symmetry m_view;
    Mark m_winner;
    Game m_game;
    /// The node at the start, and that which stands for each move since. The last may be none.
    std::vector<GameTree::Node> m_nodes;
    /// 1 where the winner moves first.
    int m_movesBeforeUser;
    /// So that the user sees their own move first.
    QTimer m_pause;
};

} // namespace noughts
