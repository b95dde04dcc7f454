#pragma once

#include "app/activities/Activity.h"
#include "app/activities/ProgressTracker.h"
#include "app/activities/ResultPause.h"
#include "engine/coach/Attempt.h"

namespace noughts {

/// Puzzles on one set of rules, which follow the player's rating.
class PuzzleActivity final : public Activity {
    Q_OBJECT

public:
    /// It begins once the tracker has loaded.
    PuzzleActivity(const Rules& rules, std::unique_ptr<ProgressTracker> tracker, std::uint64_t seed,
                   Clock clock);

    Scene scene() override;
    Handlers handlers() override;
    Permissions permissions() const override;
    GameCopy copy() const override { return {{m_game}}; }
    void choose(Cell cell) override;
    void noteHelp() override { m_isFirstAttempt = false; }
    QString backText() const override { return tr("Back to the Puzzles"); }

private:
    enum class Stage { Making, NoneFound, Solving, Checking, Missed, Solved, Solution };

    void next();
    /// The player's mistake that is to be the next puzzle, if one is due.
    std::optional<ProgressTracker::Mistake> mistakeToRevisit();
    void set(const std::optional<Puzzle>& puzzle);
    void follow(const Attempt& outcome);
    void askForTheme();
    void takeBack();
    void showSolution();
    void enter(Stage stage);
    void finishAttempt(bool isSolved);
    int pliesPlayed() const { return m_game.cursor() - m_puzzle->game.length(); }

    QString headline() const;
    Task task();
    QString refutation() const;
    QString solutionText() const;
    QString standing() const;

    CoachWorker m_coach;
    ResultPause m_pause;
    std::unique_ptr<ProgressTracker> m_tracker;
    Game m_game;
    Stage m_stage = Stage::Making;
    /// None for a mix of them.
    std::optional<Puzzle::Theme> m_theme;
    std::optional<Puzzle> m_puzzle;
    /// Set if the puzzle was made from one of the player's mistakes.
    std::optional<ProgressTracker::Mistake> m_mistake;
    /// The mistakes that have been set as puzzles since the theme was chosen.
    std::vector<ProgressTracker::Mistake> m_revisited;
    int m_puzzleCount = 0;
    Attempt m_miss;
    /// Only the first attempt at a puzzle changes the rating.
    bool m_isFirstAttempt = false;
    bool m_wasCounted = false;
    int m_ratingChange = 0;
    QUuid m_id = QUuid::createUuid();
};

} // namespace noughts
