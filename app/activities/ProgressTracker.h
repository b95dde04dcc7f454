#pragma once

#include "app/session/CoachWorker.h"
#include "app/storage/Store.h"
#include "engine/coach/Rating.h"
#include "engine/coach/Review.h"

namespace noughts {

/// A puzzle rating, and the mistakes that reviews have found in the latest rounds.
/// It holds those of one person on one set of rules at a time.
class ProgressTracker final : public QObject {
    Q_OBJECT

public:
    struct Mistake {
        Game game;
        int ply = 0;
        ReviewedMove::Fault fault = ReviewedMove::Fault::None;
        /// It has since been solved as a puzzle.
        bool isSolved = false;
    };

    /// The store must outlive it.
    ProgressTracker(Store& store, std::uint64_t seed, Clock clock)
        : m_store(store), m_reviewer(seed, std::move(clock))
    {
    }

    /// Reads what is known, and emits loaded(). Then it reviews the rounds that have no lessons
    /// yet.
    void load(const QString& person, const Rules& rules);
    /// Stops loading and reviewing.
    void stop();

    const QString& person() const { return m_person; }
    const Rating& puzzleRating() const { return m_puzzles.rating; }
    int puzzleStreak() const { return m_puzzles.streak; }
    /// Newest first.
    const std::vector<Mistake>& mistakes() const { return m_mistakes; }
    int roundsReviewed() const { return m_roundsReviewed; }
    bool isReviewing() const { return !m_unreviewed.empty(); }

    /// A puzzle with no rating changes only the streak.
    void notePuzzle(std::optional<int> rating, bool isSolved);
    void noteSolved(const Game& game, int ply);
    /// Stores the lessons of any game.
    static void noteReview(Store& store, const Game& game, const Review& review);

signals:
    void loaded();
    void changed();

private:
    struct PlayedRound {
        Game game;
        Mark side = Mark::X;
        /// The first plies, which an opening placed, and those that the round began with.
        int openingMarks = 0;
        int givenMoves = 0;
        /// None until the game has been reviewed.
        std::optional<QList<StoredLesson>> lessons{};
        QList<int> mended{};
    };

    void addLessons(const PlayedRound& played);
    void reviewNext();

    Store& m_store;
    QString m_person;
    QString m_rules;
    PuzzleRecord m_puzzles;
    std::vector<Mistake> m_mistakes;
    int m_roundsReviewed = 0;
    QList<PlayedRound> m_unreviewed;
    QFuture<void> m_reading;
    CoachWorker m_reviewer;
};

} // namespace noughts
