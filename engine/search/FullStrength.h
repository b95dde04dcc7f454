#pragma once

#include "engine/search/SearchMethods.h"

namespace noughts {

/// The level `best`, in any game: perfect play where the solver can prove it in the time, and
/// minimax elsewhere.
class FullStrength final : public SearcherPerGame {
public:
    explicit FullStrength(Strength strength)
        : SearcherPerGame(
              [strength](const SearchMethods& methods) { return methods.makeBest(strength); })
    {
    }
};

} // namespace noughts
