#pragma once

#include "app/activities/TreeActivity.h"
#include "ui/words/SideWords.h"

namespace noughts {

/// What a review has in common with the screens that it opens for a single move.
class ReviewScreen : public TreeActivity {
    Q_OBJECT

public:
    Scene scene() override;
    Handlers handlers() override;

protected:
    explicit ReviewScreen(const GameCopy& copy);

    /// The game under review, whatever is being tried on the board.
    const Game& game() const { return study().game().game; }
    Board boardBefore(int ply) const;
    /// The sides that people at this computer played.
    const std::set<Mark>& pupils() const { return m_pupils; }
    void showGameAt(int ply);
    /// For the coach's sentences.
    const SideWords::Names& names() const { return m_names; }

private:
    std::set<Mark> m_pupils;
    SideWords::Names m_names;
};

} // namespace noughts
