#pragma once

#include "app/activities/PuzzleActivity.h"
#include "app/storage/Store.h"

namespace noughts {

/// A day's puzzle, or those of a path from some place on. They earn stars.
class BookPuzzleActivity final : public PuzzleActivity {
    Q_OBJECT

public:
    /// The store must outlive it.
    BookPuzzleActivity(PuzzleId first, QString person, Store& store, std::uint64_t seed,
                       Clock clock);

    Scene scene() override;
    Handlers handlers() override;

private:
    QFuture<Attempt> judge(const Board& board, Cell move) override;
    void noteResult(const Attempt& outcome) override;
    void next() override;

    /// The next on the path. The last one leads to any that is still unsolved.
    std::optional<PathPlace> following() const;
    /// "Puzzle 3 of 30"
    QString title() const;

    Store& m_store;
    QString m_person;
    PuzzleId m_place;
    PuzzleStars m_earned;
};

} // namespace noughts
