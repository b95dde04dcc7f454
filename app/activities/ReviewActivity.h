#pragma once

#include "app/activities/StudyActivity.h"
#include "app/session/CoachWorker.h"
#include "engine/coach/Review.h"

namespace noughts {

/// A study with the coach's review: the graph, a tour of the lessons, a better move to try, and the
/// evidence played out.
class ReviewActivity final : public StudyActivity {
    Q_OBJECT

public:
    /// Whoever closes it must cancel the worker's job.
    ReviewActivity(const GameCopy& copy, CoachWorker& coach);

    void begin(ReviewDepth depth = ReviewDepth::Usual);

    Scene scene() override;
    Handlers handlers() override;
    Allowances allowances() const override;
    void choose(Cell cell) override;
    void seek(int ply) override;

signals:
    /// Only for a game that someone here played.
    void reviewed(const noughts::Game& game, const noughts::Review& review);

private:
    /// Looking for a better move than the slip at this index.
    struct Retry {
        int ply = 0;
        std::optional<Cell> move{};
        std::optional<bool> isGood{};
        Continuation refutation{};
    };
    /// Playing out the evidence for the slip at this index.
    struct Demonstration {
        int ply = 0;
        /// None while it is being worked out.
        std::optional<Continuation> line{};
    };

    void finish(const Review& found);
    void stopLookingDeeper();
    bool mayLookDeeper() const;
    /// The lessons of whoever is likeliest to want them.
    std::vector<int> chosenLessons() const;
    Board boardBefore(int ply) const;
    /// The game's move that has just been played on the board, if anything is said of it.
    std::optional<int> remarkedMove() const;
    /// The slip in whose place a click would try a move.
    std::optional<int> slipToReplace() const;
    void retry(int ply);
    void tryInstead(int ply, Cell move);
    void demonstrate(int ply);
    void playEvidence(const Continuation& line);
    /// The ply at which the demonstration begins.
    int startOfEvidence() const;
    void showGameAt(int ply);

    Task verdictTask();
    /// The button to the stop of the tour that follows this move.
    std::optional<Button> nextStop(std::optional<int> ply);
    Task retryTask();
    void addDemonstration(Scene& scene);
    QString commentOn(int ply) const;
    Task::Graph graphOf(const Review& found) const;

    CoachWorker& m_coach;
    Game m_game;
    std::set<Mark> m_pupils;
    int m_movesJudged = 0;
    ReviewDepth m_depth = ReviewDepth::Usual;
    /// None while the coach is looking.
    std::optional<Review> m_review;
    /// What to go back to if a deeper review is stopped.
    std::optional<Review> m_earlier;
    Task::Graph m_graph;
    /// The lessons, and then perhaps a good move.
    std::vector<int> m_tour;
    std::optional<Retry> m_retry;
    std::optional<Demonstration> m_demonstration;
};

} // namespace noughts
