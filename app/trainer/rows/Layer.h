#pragma once

#include "app/trainer/rows/View.h"

#include <span>

namespace noughts::trainer {

/// As a layer takes one view.
template <typename Item>
std::span<Item, 1> alone(Item& view)
{
    return std::span<Item, 1>(&view, 1);
}

/// A dense layer from some views to one, and its gradients.
template <int inputCount>
class Layer {
public:
    struct Weights {
        /// By input.
        std::array<Views<View::size>, inputCount> rows;
        View biases;
    };
    using Inputs = std::span<const View, inputCount>;

    /// Both must outlive it. The gradient is not whole until it is destroyed.
    Layer(const Weights& weights, Weights& gradient) : m_weights(weights), m_gradient(gradient)
    {
        for (int output = 0; output < View::size; ++output) {
            for (int input = 0; input < inputCount * View::size; ++input) {
                const int feature = input % View::size;
                m_columns[input / View::size][output]
                    .parts[feature / View::partSize][feature % View::partSize] =
                    weights.rows[input / View::size][feature][output];
            }
        }
    }
    ~Layer() { addHeld(); }
    Layer(const Layer&) = delete;
    Layer& operator=(const Layer&) = delete;

    View forward(Inputs inputs) const
    {
        View outputs = m_weights.biases;
        for (int input = 0; input < inputCount; ++input)
            outputs += productOf(inputs[input], m_weights.rows[input]);
        return outputs;
    }

    /// Adds to the gradient by the inputs.
    void backward(Inputs inputs, const View& byOutputs, std::span<View, inputCount> byInputs)
    {
        m_gradient.biases += byOutputs;
        for (int input = 0; input < inputCount; ++input) {
            byInputs[input] += productOf(byOutputs, m_columns[input]);
            m_heldInputs[input][m_heldCount] = inputs[input];
        }
        m_heldByOutputs[m_heldCount] = byOutputs;
        if (++m_heldCount == mostHeld)
            addHeld();
    }

private:
    /// Several passes are added to the gradient at once, which is then read less often.
    static constexpr int mostHeld = 8;

    static View productOf(const View& factors, const Views<View::size>& rows)
    {
        // Four sums, so that no addition waits for the one before.
        Views<4> sums{};
#pragma GCC unroll 32
        for (int row = 0; row < View::size; ++row)
            sums[row % 4] += rows[row] * factors[row];
        return (sums[0] + sums[1]) + (sums[2] + sums[3]);
    }

    void addHeld()
    {
        std::fill(m_heldByOutputs.begin() + m_heldCount, m_heldByOutputs.end(), View{});
        const Views<mostHeld> byOutputs = m_heldByOutputs;
        for (int input = 0; input < inputCount; ++input) {
            for (int feature = 0; feature < View::size; ++feature) {
                View row = m_gradient.rows[input][feature];
#pragma GCC unroll 8
                for (int pass = 0; pass < mostHeld; ++pass)
                    row += byOutputs[pass] * m_heldInputs[input][pass][feature];
                m_gradient.rows[input][feature] = row;
            }
        }
        m_heldCount = 0;
    }

    /// The weights, transposed.
    std::array<Views<View::size>, inputCount> m_columns{};
    std::array<Views<mostHeld>, inputCount> m_heldInputs{};
    Views<mostHeld> m_heldByOutputs{};
    const Weights& m_weights;
    Weights& m_gradient;
    int m_heldCount = 0;
};

} // namespace noughts::trainer
