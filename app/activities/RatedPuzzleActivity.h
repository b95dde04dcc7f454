#pragma once

#include "app/activities/ProgressTracker.h"
#include "app/activities/PuzzleActivity.h"

namespace noughts {

/// Endless puzzles on one set of rules, which follow the player's rating or keep to a chosen
/// difficulty.
class RatedPuzzleActivity final : public PuzzleActivity {
    Q_OBJECT

public:
    /// It begins once the tracker has loaded.
    RatedPuzzleActivity(const Rules& rules, std::unique_ptr<ProgressTracker> tracker,
                        std::uint64_t seed, Clock clock);

    Scene scene() override;
    Handlers handlers() override;

private:
    void noteResult(const Attempt& outcome) override;
    void next() override;

    /// The player's mistake that is to be the next puzzle, if one is due.
    std::optional<ProgressTracker::Mistake> mistakeToRevisit();
    void take(const std::optional<Puzzle>& found);
    void askForTheme();
    void askForDifficulty();
    /// Where a group of the settings has its value for this person and these rules.
    QString keyOf(const QString& group) const;
    /// As PuzzleWish has them.
    std::vector<std::uint64_t> hardPuzzlesSeen() const;
    void noteSeen(const Puzzle& hard);
    int wantedRating() const;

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
    /// The rating that was chosen, or 0 to follow the player's.
    int m_difficulty = 0;
    /// The puzzles solved at the first try since the last miss, or since it was opened.
    int m_run = 0;
    int m_puzzleCount = 0;
    int m_ratingGain = 0;
};

} // namespace noughts
