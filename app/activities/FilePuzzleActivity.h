#pragma once

#include "app/activities/PuzzleActivity.h"
#include "app/paper/Problems.h"
#include "app/storage/Store.h"

namespace noughts {

/// The problems of a file, from the first that the person has not solved. They earn stars.
class FilePuzzleActivity final : public PuzzleActivity {
    Q_OBJECT

public:
    /// There must be a problem, and the store must outlive it.
    FilePuzzleActivity(QString name, std::vector<Problem> problems, QString person, Store& store,
                       std::uint64_t seed, Clock clock);

    Scene scene() override;
    Handlers handlers() override;

    const std::vector<Problem>& problems() const { return m_problems; }
    /// Those that the person has earned for a problem, counted from 0.
    int starsOf(int index) const { return m_earned.of(m_keys[index]); }
    void open(int index);

signals:
    void listWanted();

private:
    void noteResult(const Attempt& outcome) override;
    void next() override;

    int count() const { return static_cast<int>(m_problems.size()); }
    /// The first from this one on that is not solved, going round to the start. If all are, this
    /// one.
    int unsolvedFrom(int index) const;
    Task standing();

    Store& m_store;
    QString m_name;
    QString m_person;
    std::vector<Problem> m_problems;
    std::vector<ProblemKey> m_keys;
    PuzzleStars m_earned;
    int m_index = 0;
    /// The solution of the problem on show is being looked for.
    bool m_isPreparing = true;
};

} // namespace noughts
