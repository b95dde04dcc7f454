#pragma once

#include <QCoreApplication>

namespace noughts {

/// What can be won from a step of the ladder, or from a puzzle.
inline constexpr int mostStars = 3;

class StarWords {
    Q_DECLARE_TR_FUNCTIONS(noughts::StarWords)

public:
    static QString spoken(int earned) { return tr("%1 of 3 stars").arg(earned); }
};

} // namespace noughts
