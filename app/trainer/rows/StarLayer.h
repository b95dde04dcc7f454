#pragma once

#include "app/trainer/rows/Layer.h"
#include "app/trainer/rows/Lesson.h"

namespace noughts::trainer {

/// What each gap hears from the gaps on its rays, in floats and with its gradients.
class StarLayer {
public:
    struct Ray {
        /// For the signal from each of its cells.
        Views<architecture::rayLength> factors;
        View bias;
        /// Part of the gap's sum before it makes its own signal.
        View embedding;
    };
    struct Weights {
        /// From a gap's features to its signal.
        Layer<1>::Weights signal;
        std::array<Ray, architecture::rayKinds> rays;
        /// By the shape pair along a line: a factor for the sum of its two rays.
        Views<architecture::shapePairs> gates;
    };

    /// Both must outlive it. The gradient is not whole until it is destroyed.
    StarLayer(const Weights& weights, Weights& gradient);

    /// Adds to each gap's sum the embeddings of its rays, and then what it hears. All rays share
    /// their weights, so no symmetry changes that. The lesson must last until the next call.
    void forward(const Lesson& lesson, std::span<View> sums);
    /// Turns the gradients by the sums that came out into those by the sums that went in.
    void backward(std::span<View> bySums);

private:
    /// A signal's way from one gap to another.
    struct Link {
        std::uint16_t sender;
        /// The hearer's, as m_lines has them.
        std::uint16_t line;
        std::uint8_t rayKind;
        std::uint8_t cell;
    };

    void listLinks();
    /// Calls `visit` with each gap, each of its lines, the shape pair along that line, and the
    /// kinds of its two rays.
    template <typename Visit>
    void forEachLine(Visit visit) const;

    Layer<1> m_signal;
    const Weights& m_weights;
    Weights& m_gradient;

    const Lesson* m_lesson = nullptr;
    std::vector<Link> m_links;
    /// By spot plus the stars' margin: one more than the gap there, or 0.
    std::array<std::uint16_t, spotCount + 2 * StarFollower::margin> m_gapsBySpot{};
    /// These three are by gap.
    std::vector<View> m_features;
    std::vector<View> m_signals;
    std::vector<View> m_bySignals;
    /// Four for each gap. forward() leaves their sums, and backward() the gradients by those.
    std::vector<View> m_lines;
};

} // namespace noughts::trainer
