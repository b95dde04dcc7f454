#pragma once

#include "app/activities/ProgressTracker.h"
#include "app/activities/PuzzleActivity.h"

namespace noughts {

/// Endless puzzles on one set of rules, which follow the player's rating.
class RatedPuzzleActivity final : public PuzzleActivity {
    Q_OBJECT

public:
    /// It begins once the tracker has loaded.
    RatedPuzzleActivity(const Rules& rules, std::unique_ptr<ProgressTracker> tracker,
                        std::uint64_t seed, Clock clock);

    Scene scene() override;
    Handlers handlers() override;

private:
    QFuture<Attempt> judge(const Board& board, Cell move) override;
    void noteResult(const Attempt& outcome) override;
    void next() override;

    /// The player's mistake that is to be the next puzzle, if one is due.
    std::optional<ProgressTracker::Mistake> mistakeToRevisit();
    void take(const std::optional<Puzzle>& found);
    void askForTheme();

    QString detail() const;
    QString whyNone() const;
    QString standing() const;

    std::unique_ptr<ProgressTracker> m_tracker;
    bool m_isMaking = true;
    /// None for a mix of them.
    std::optional<Puzzle::Theme> m_theme;
    /// Set if the puzzle was made from one of the player's mistakes.
    std::optional<ProgressTracker::Mistake> m_mistake;
    /// The mistakes that have been set as puzzles since the theme was chosen.
    std::vector<ProgressTracker::Mistake> m_revisited;
    int m_puzzleCount = 0;
    int m_ratingGain = 0;
};

} // namespace noughts
