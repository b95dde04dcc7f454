#pragma once

#include "app/desktop/Controller.h"
#include "app/session/CoachWorker.h"
#include "engine/coach/Puzzle.h"

namespace noughts {

/// Puzzles on the current rules, which get longer as the streak does.
class PuzzleController final : public Controller {
    Q_OBJECT

public:
    PuzzleController(const Workspace& workspace, QObject* parent);

private:
    void next();
    void present(const Puzzle& puzzle);
    void follow();
    void defend();
    void showSolution(Puzzle puzzle);
    void say(const QString& text, const QList<TaskPanel::Button>& buttons = {});
    void setStreak(int streak);

    CoachWorker m_worker;
    bool m_isActive = false;
    std::optional<Puzzle> m_puzzle;
    /// Only the first attempt at a puzzle changes the streak.
    bool m_isFirstAttempt = false;
    int m_streak = 0;
};

} // namespace noughts
