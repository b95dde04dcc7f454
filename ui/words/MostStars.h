#pragma once

namespace noughts {

/// What can be won from a step of the ladder, or from a puzzle.
inline constexpr int mostStars = 3;

} // namespace noughts
