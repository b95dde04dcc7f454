#pragma once

#include "app/trainer/rows/Trunk.h"
#include "engine/games/rows/nnue/WeightFile.h"

#include <deque>

namespace noughts::trainer {

/// The lessons that are being learned from, and the three passes over a batch of them. Between
/// those, PyTorch works out the dense layers. The number of threads changes no result.
class Course {
public:
    /// Each array has a row for each lesson. The passes fill and read them in this order.
    struct Batch {
        const Trunk::Weights* weights;
        const std::int64_t* lessons;
        std::int64_t size;
        std::int64_t* roles;
        float* values;
        std::array<float, 2>* judged;
        Trunk::Pooled* pooled;

        const Trunk::Query* queries;
        /// Of each best move's surprise in the loss.
        float moveShare;
        float* surprises;
        Trunk::Query* byQueries;

        const Trunk::Pooled* byPooled;
        /// By each of the weights, in their order.
        float* gradient;
    };

    explicit Course(int threads) : m_threads(threads) {}

    /// Takes games as `noughts-train play` prints them, one a line. With `judge`, a lesson's value
    /// is what the engine's network says with those weights. Throws
    /// std::invalid_argument where a line is no game of five in a row.
    void add(std::string_view lines, const std::optional<WeightFile>& judge);
    std::size_t size() const { return m_lessons.size(); }

    void pool(const Batch& batch);
    void rate(const Batch& batch);
    void backward(const Batch& batch);

private:
    /// Calls `work` with a trunk, each lesson and its row.
    template <typename Work>
    void forEachOf(const Batch& batch, Work work);

    int m_threads;
    std::deque<Lesson> m_lessons;
    std::vector<Trunk::Weights> m_gradients;
};

} // namespace noughts::trainer
