#pragma once

#include "app/trainer/rows/Features.h"
#include "app/trainer/rows/Lesson.h"
#include "engine/games/rows/nnue/Nearness.h"

namespace noughts::trainer {

/// The sparse part of the large network, in floats and with its gradients. PyTorch does the dense
/// rest. LargeKernels.cpp is its twin in the engine.
class Trunk {
public:
    using View = Features<architecture::view>;
    /// For the side to move, and then for the other.
    using Views = std::array<View, 2>;

    /// What a shape pair adds to each kind of sum.
    struct Embedding {
        Views cell;
        /// By the owner of a segment that crosses it.
        Views across;
        View move;
    };
    /// In the order of Model.trunk_weights() in learning/rows/model.py, which describes them.
    struct Weights {
        template <typename Item, int count>
        using ByRole = std::array<std::array<Item, count>, architecture::roles>;

        ByRole<Embedding, architecture::shapePairs> pairs;
        ByRole<std::array<Views, architecture::shapes>, 2> along;
        std::array<View, architecture::places> places;
        std::array<Views, architecture::windowCells> stones;
        View windowBias;
        /// Padded to whole vectors.
        std::array<std::array<float, Nearness::distances + 3>, 2> nearness;
    };
    struct Pooled {
        Views cells;
        Views segments;
        Views windows;
    };
    struct Query {
        View move;
        Views segments;
    };

    /// Both must outlive it. The passes add to the gradient.
    Trunk(const Weights& weights, Weights& gradient) : m_weights(weights), m_gradient(gradient) {}

    Pooled pool(const Lesson& lesson);
    /// Returns minus the logarithm of the best move's chance, or 0 where there is none. That, times
    /// `share`, is part of the loss, and `byQuery` gets its gradient.
    float rate(const Lesson& lesson, const Query& query, float share, Query& byQuery);
    /// The gradient of the rest of the loss.
    void backward(const Lesson& lesson, const Pooled& byPooled);

private:
    View sumOf(const Lesson& lesson, const Lesson::OwnedSegment& segment) const;
    void backToSegment(const Lesson& lesson, const Lesson::OwnedSegment& segment,
                       const View& bySum);
    void sumWindows(const Lesson& lesson);
    /// Turns the ratings into the gradient of the best move's surprise, which it returns.
    float backThroughSoftmax(int best, float share);

    const Weights& m_weights;
    Weights& m_gradient;
    std::vector<Views> m_windows;
    std::vector<View> m_segmentSums;
    std::vector<View> m_moveSums;
    /// By move, and by cell.
    std::vector<float> m_ratings;
    std::vector<float> m_cellRatings;
};

} // namespace noughts::trainer
