#pragma once

#include "app/activities/ReviewScreen.h"
#include "app/session/CoachWorker.h"
#include "engine/coach/Review.h"

namespace noughts {

/// Show Me Why: plays out what a mistake allowed or missed, with a caption for each move.
class DemonstrationActivity final : public ReviewScreen {
    Q_OBJECT

public:
    /// `mistake` is the move at index `ply` of the copy's game.
    DemonstrationActivity(const GameCopy& copy, int ply, ReviewedMove mistake, CoachWorker& coach);

    Scene scene() override;
    /// A click or Enter anywhere shows the next move.
    void choose(Cell cell) override;
    void seek(int ply) override;
    QString backText() const override { return tr("Back to Show Me Why"); }

signals:
    /// The user has stepped to another move of the game.
    void movedAway(int ply);

private:
    void play(const Continuation& line);
    QString introduction() const;
    /// For the end of a line that leaves the game open. It does not name the better move.
    QString chances() const;
    int firstPly() const { return m_mistake.missesWin() ? m_ply : m_ply + 1; }
    int lastPly() const { return firstPly() + static_cast<int>(m_line->moves.size()); }

    int m_ply;
    ReviewedMove m_mistake;
    /// None while it is being worked out.
    std::optional<Continuation> m_line;
};

} // namespace noughts
