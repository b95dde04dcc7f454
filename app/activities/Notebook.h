#pragma once

#include "app/session/CoachWorker.h"
#include "app/storage/Store.h"
#include "engine/coach/Rating.h"
#include "engine/coach/Review.h"

namespace noughts {

/// What the coach keeps about people: their puzzle ratings, and the lessons of their latest rounds.
/// It is open at one person and one set of rules at a time.
class Notebook final : public QObject {
    Q_OBJECT

public:
    struct Slip {
        Game game;
        int ply = 0;
        ReviewedMove::Fault fault = ReviewedMove::Fault::None;
        /// It has since been solved as a puzzle.
        bool isMended = false;
    };

    /// The store must outlive it.
    Notebook(Store& store, std::uint64_t seed, Clock clock)
        : m_store(store), m_reviewer(seed, std::move(clock))
    {
    }

    /// Reads what is known, and emits opened(). Then it reviews the rounds that have not been.
    void open(const QString& person, const Rules& rules);
    /// Stops reviewing.
    void close();

    const Rating& puzzleRating() const { return m_puzzles.rating; }
    int puzzleStreak() const { return m_puzzles.streak; }
    /// Newest first.
    const std::vector<Slip>& slips() const { return m_slips; }
    int roundsReviewed() const { return m_roundsReviewed; }
    bool isReviewing() const { return !m_unreviewed.empty(); }

    /// A puzzle with no rating changes only the streak.
    void notePuzzle(std::optional<int> rating, bool isSolved);
    void noteMended(const Game& game, int ply);
    /// Stores the lessons of any game.
    static void noteReview(Store& store, const Game& game, const Review& review);

signals:
    void opened();
    void changed();

private:
    struct Page {
        Game game;
        Mark side = Mark::X;
        /// The first plies, which an opening placed, and those that the round began with.
        int openingMarks = 0;
        int givenMoves = 0;
        /// None until the game has been reviewed.
        std::optional<QList<StoredLesson>> lessons{};
        QList<int> mended{};
    };

    void take(const Page& page);
    void reviewNext();

    Store& m_store;
    QString m_person;
    QString m_rules;
    PuzzleRecord m_puzzles;
    std::vector<Slip> m_slips;
    int m_roundsReviewed = 0;
    QList<Page> m_unreviewed;
    QFuture<void> m_reading;
    CoachWorker m_reviewer;
};

} // namespace noughts
