#pragma once

#include "app/trainer/Lesson.h"

namespace noughts {

/// The network in floating point, fitted to lessons by Adam.
class Learner {
public:
    /// Mean cross-entropies.
    struct Loss {
        double value = 0;
        double move = 0;
    };

    /// Starts from small random weights.
    explicit Learner(Rng& random);

    /// As Network takes them.
    std::vector<std::int16_t> stored() const;
    void restore(std::span<const std::int16_t> stored);

    /// Learns from this many lessons, drawn at random, at a rate that falls to zero.
    Loss learn(std::span<const Lesson> lessons, int count, float rate, Rng& random);

private:
    using Features = std::array<float, Network::features>;
    using Hidden = std::array<float, Network::hidden>;

    /// Adds to the gradient.
    Loss study(const Lesson& lesson);
    Features computeFeatures(const Lesson& lesson);
    /// Fills m_moveErrors, and returns the loss.
    double judgeMoves(const Lesson& lesson, const Features& query);
    /// Each adds to the gradient. The first returns the query's error.
    Features passBackFromMoves(const Lesson& lesson);
    template <std::size_t inputs, std::size_t outputs>
    void passBack(int layerAt, const std::array<float, inputs>& input,
                  const std::array<float, outputs>& outputError,
                  std::array<float, inputs>& inputError);
    void passBackToEmbeddings(const Lesson& lesson, const Features& query,
                              const Features& sumError);
    void step(float rate);

    std::vector<float> m_weights;
    std::vector<float> m_gradient;
    std::vector<float> m_mean;
    std::vector<float> m_meanSquare;
    std::vector<Features> m_cellFeatures;
    std::vector<float> m_moveErrors;
};

} // namespace noughts
