#pragma once

#include "app/trainer/rows/Learner.h"

#include <deque>

namespace noughts::trainer {

/// The lessons that are being learned from. The number of threads changes no result.
class Course {
public:
    /// The threads share a batch in this many parts, each with sums of its own.
    static constexpr int parts = 2;

    struct Batch {
        const Weights* weights;
        const Learner::Normalisation* normalisation;
        /// These three have a row for each lesson.
        const std::int64_t* lessons;
        /// Places in gridSymmetries().
        const std::int64_t* symmetries;
        Learner::Outcome* outcomes;
        /// These two have a row for each part, which is added to.
        Weights* gradients;
        Learner::Statistics* statistics;
        std::int64_t size;
        /// All 0 where the lessons are only to be judged.
        Learner::Shares shares;
    };

    explicit Course(int threads) : m_threads(std::min(threads, parts)) {}

    /// Takes what forEachGame() does.
    void add(std::string_view lines);
    std::size_t size() const { return m_lessons.size(); }

    void learn(const Batch& batch) const;

private:
    void learnPart(const Batch& batch, int part) const;

    int m_threads;
    std::deque<Lesson> m_lessons;
};

} // namespace noughts::trainer
