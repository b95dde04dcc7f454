#pragma once

#include "app/trainer/rows/Trunk.h"

namespace noughts::trainer {

/// Passes lessons through the whole large network, and their losses back to its weights.
class Learner {
public:
    /// How the pooled sums are brought to a like size. learning/rows/normaliser.py keeps it.
    struct Normalisation {
        Trunk::Pooled means;
        Trunk::Pooled scales;
        /// The part of the gradient that would only move the means, or the scales.
        Trunk::Pooled pullOnMeans;
        Trunk::Pooled pullOnScales;
    };
    /// Sums over the lessons, from which the next Normalisation is made.
    struct Statistics {
        Trunk::Pooled pooled;
        Trunk::Pooled squares;
        Trunk::Pooled pullOnMeans;
        Trunk::Pooled pullOnScales;
    };
    /// What each loss counts for.
    struct Shares {
        float value;
        float move;
        float doubt;
    };
    struct Outcome {
        float role;
        /// The log odds that the mover wins, and the logarithm of how far those may be out.
        float logit;
        float logDoubt;
        float valueLoss;
        float moveLoss;
        float doubtLoss;
    };

    /// All must outlive it. The gradient is not whole until it is destroyed.
    Learner(const Weights& weights, const Normalisation& normalisation, Weights& gradient,
            Statistics& statistics);

    /// The lesson must last until the next call. It is seen through the symmetry.
    Outcome forward(const Lesson& lesson, Symmetry symmetry);
    void backward(const Shares& shares);

private:
    using HiddenLayer = Layer<architecture::pooled>;
    using LaterLayer = Layer<architecture::hidden>;

    LaterLayer::Inputs hiddenUnits() const
    {
        return std::span(m_units).first<architecture::hidden>();
    }
    Trunk::Pooled backToPooled(const Trunk::Pooled& byNormalised);

    Trunk m_trunk;
    std::array<HiddenLayer, architecture::hidden> m_hidden;
    LaterLayer m_deep;
    std::array<LaterLayer, architecture::queries> m_queryLayers;

    Trunk::Pooled m_pooled{};
    Trunk::Pooled m_normalised{};
    Views<architecture::hidden> m_hiddenSums{};
    Views<architecture::verdictInputs> m_units{};
    Trunk::Queries m_queries{};

    const Weights& m_weights;
    const Normalisation& m_normalisation;
    Weights& m_gradient;
    Statistics& m_statistics;
    int m_role = 0;
    /// Of the value's loss by the logit, and of the doubt's by its logarithm.
    std::array<float, 2> m_slopes{};
};

} // namespace noughts::trainer
