#pragma once

#include "app/activities/Activity.h"
#include "app/activities/Notebook.h"
#include "engine/coach/Attempt.h"

namespace noughts {

/// Puzzles on one set of rules, which follow the player's rating.
class PuzzleActivity final : public Activity {
    Q_OBJECT

public:
    /// It begins once the notebook is opened.
    PuzzleActivity(const Rules& rules, std::unique_ptr<Notebook> notebook, std::uint64_t seed,
                   Clock clock);

    Scene scene() override;
    Handlers handlers() override;
    Allowances allowances() const override;
    GameCopy copy() const override { return {{m_game}}; }
    void choose(Cell cell) override;
    void noteHelp() override { m_isFirstAttempt = false; }
    QString backText() const override { return tr("Back to the Puzzles"); }

private:
    enum class Stage { Making, NoneFound, Solving, Checking, Missed, Solved, Solution };

    void next();
    /// The own mistake that is due to come back, if any is.
    std::optional<Notebook::Slip> slipToRevisit();
    void set(const std::optional<Exercise>& exercise);
    void follow(const Attempt& outcome);
    void askForTheme();
    void takeBack();
    void showSolution();
    void enter(Stage stage);
    void finishAttempt(bool isSolved);
    int pliesPlayed() const { return m_game.cursor() - m_exercise->game.length(); }

    QString headline() const;
    Task task();
    QString refutation() const;
    QString solutionText() const;
    QString standing() const;

    CoachWorker m_coach;
    std::unique_ptr<Notebook> m_notebook;
    Game m_game;
    Stage m_stage = Stage::Making;
    /// None for a mix of them.
    std::optional<Exercise::Theme> m_theme;
    std::optional<Exercise> m_exercise;
    /// Where it comes from, for an own mistake.
    std::optional<Notebook::Slip> m_slip;
    /// Those that have been set since the activity began.
    std::vector<Notebook::Slip> m_revisited;
    int m_puzzleCount = 0;
    Attempt m_miss;
    /// Only the first attempt at a puzzle changes the rating.
    bool m_isFirstAttempt = false;
    bool m_wasCounted = false;
    int m_ratingChange = 0;
    QUuid m_id = QUuid::createUuid();
};

} // namespace noughts
