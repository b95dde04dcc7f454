#pragma once

#include "app/activities/ReviewScreen.h"
#include "app/session/CoachWorker.h"
#include "engine/coach/Review.h"

namespace noughts {

/// Find a Better Move: the position before a mistake, in which the coach judges each try.
class RetryActivity final : public ReviewScreen {
    Q_OBJECT

public:
    /// `mistake` is the move at index `ply` of the copy's game. The worker must outlive it.
    RetryActivity(const GameCopy& copy, int ply, ReviewedMove mistake, CoachWorker& coach);

    Scene scene() override;
    Permissions permissions() const override;
    void choose(Cell cell) override;
    void seek(int ply) override;
    QString backText() const override { return tr("Back to Find a Better Move"); }

signals:
    /// The user has stepped to another move of the game.
    void movedAway(int ply);
    /// The user has found a better move, or asked for it.
    void answered();

private:
    struct Verdict {
        bool isGood = false;
        Continuation refutation{};
    };

    bool isSolved() const { return m_verdict && m_verdict->isGood; }
    void tryMove(Cell move);
    void startOver();
    Task task();
    QString verdictText() const;

    int m_ply;
    ReviewedMove m_mistake;
    CoachWorker& m_coach;
    std::optional<Cell> m_move;
    /// None until the coach has judged the move.
    std::optional<Verdict> m_verdict;
};

} // namespace noughts
