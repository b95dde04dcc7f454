#pragma once

namespace noughts::test {

/// The sanitizers slow the code many times over, so under them the longest tests do less.
#ifdef IS_SANITIZED
inline constexpr bool isSampledInFull = false;
#else
inline constexpr bool isSampledInFull = true;
#endif

/// The step through a table of samples.
inline constexpr int sampleStep = isSampledInFull ? 1 : 5;

constexpr int samples(int inFull)
{
    return inFull / sampleStep;
}

} // namespace noughts::test
