#pragma once

#include "engine/games/rows/nnue/Architecture.h"

#include <array>

namespace noughts::trainer {

/// A row of floats, on which arithmetic works feature by feature. It is made of the compiler's own
/// vectors, since plain loops over floats came out at half the speed.
template <int count>
struct Features {
    using Part = float __attribute__((vector_size(32)));
    static constexpr int partSize = sizeof(Part) / sizeof(float);
    static constexpr float ceiling = architecture::ceiling;

    // NOLINTNEXTLINE(modernize-avoid-c-arrays): a template's argument would lose its attribute.
    Part parts[count / partSize];

    template <typename Operation>
    [[gnu::always_inline]] Features with(const Features& other, Operation operation) const
    {
        Features result;
#pragma GCC unroll 8
        for (int part = 0; part < count / partSize; ++part)
            result.parts[part] = operation(parts[part], other.parts[part]);
        return result;
    }

    Features operator+(const Features& other) const
    {
        return with(other, [](Part first, Part second) { return first + second; });
    }
    Features operator*(const Features& other) const
    {
        return with(other, [](Part first, Part second) { return first * second; });
    }
    Features operator*(float factor) const
    {
        return with(*this, [=](Part part, Part) { return part * factor; });
    }
    void operator+=(const Features& other)
    {
#pragma GCC unroll 8
        for (int part = 0; part < count / partSize; ++part)
            parts[part] += other.parts[part];
    }

    float sum() const
    {
        Part all = parts[0];
        for (int part = 1; part < count / partSize; ++part)
            all += parts[part];
        return ((all[0] + all[4]) + (all[2] + all[6])) + ((all[1] + all[5]) + (all[3] + all[7]));
    }

    Features positive() const { return backThroughPositive(*this); }
    /// The gradient by these, from that by their positive().
    Features backThroughPositive(const Features& gradient) const
    {
        return with(gradient, [](Part own, Part other) { return own > 0 ? other : Part{}; });
    }

    /// As the architecture's ceiling says. In a square, every two terms multiply each other.
    Features squared() const
    {
        return positive().with(*this, [](Part part, Part) {
            const Part held = part < ceiling ? part : Part{} + ceiling;
            return held * held * (1 / ceiling);
        });
    }
    Features backThroughSquared(const Features& gradient) const
    {
        return positive().with(gradient, [](Part own, Part other) {
            return own < ceiling ? own * other * (2 / ceiling) : Part{};
        });
    }
};

} // namespace noughts::trainer
