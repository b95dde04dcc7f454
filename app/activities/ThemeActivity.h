#pragma once

#include "app/activities/Activity.h"
#include "engine/coach/Attempt.h"

namespace noughts {

/// The choice of a theme for the puzzles, beside the board of the puzzle beneath.
class ThemeActivity final : public Activity {
    Q_OBJECT

public:
    explicit ThemeActivity(Game puzzle) : m_game(std::move(puzzle)) {}

    Scene scene() override;
    Handlers handlers() override;
    Permissions permissions() const override { return {.studying = false}; }
    GameCopy copy() const override { return {{m_game}}; }
    void choose(Cell /*cell*/) override {}

signals:
    /// None stands for a mix of them.
    void chosen(std::optional<noughts::Puzzle::Theme> theme);

private:
    Game m_game;
    QUuid m_id = QUuid::createUuid();
};

} // namespace noughts
