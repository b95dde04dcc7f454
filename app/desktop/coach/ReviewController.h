#pragma once

#include "app/desktop/Controller.h"
#include "app/session/CoachWorker.h"
#include "engine/coach/Review.h"

namespace noughts {

/// The review of a game: its graph and mistakes, the refutation played out, and Try Again.
class ReviewController final : public Controller {
    Q_OBJECT

public:
    ReviewController(const Workspace& workspace, QObject* parent);

private:
    enum class Mode { Off, Working, Showing, Demonstrating, Retrying };

    void begin();
    void finish(const Review& found);
    void close();
    void follow();
    void showReview();
    /// The slip at the position shown, or else the one that decided the game.
    std::optional<int> slipInView() const;
    Game gameBefore(int ply) const;
    void demonstrate();
    void retry(int ply);
    void judgeRetry();

    CoachWorker m_worker;
    Mode m_mode = Mode::Off;
    Game m_game = Game();
    Review m_review;
    int m_retriedPly = 0;
    QTimer m_stepper;
};

} // namespace noughts
