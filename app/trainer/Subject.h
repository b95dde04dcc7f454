#pragma once

#include "app/trainer/Knobs.h"
#include "app/trainer/SelfPlay.h"

namespace noughts::trainer {

/// A network, and the numbers of the search that uses it.
struct Contender {
    Knobs knobs;
    /// Several threads call it at once.
    std::function<std::unique_ptr<MinimaxMethod>(const Knobs&)> searchWith;

    std::unique_ptr<MinimaxMethod> makeSearch() const { return searchWith(knobs); }
};

/// Plays one game of self-play among `count`, and gives it with any branches off it. Several
/// threads call it at once.
using Practice = std::function<std::vector<PracticeGame>(int game, int count, std::uint64_t nodes,
                                                         std::uint64_t seed)>;

/// The games that one kind of network plays, and all that the trainer must know of it.
class Subject {
public:
    virtual ~Subject() = default;

    virtual bool plays(const Rules& rules) const = 0;
    /// `weights` is a file, or empty or "large" for the built-in network. Throws UserError.
    virtual Contender contender(const QString& weights) const = 0;
    virtual Practice practice(const QString& weights) const = 0;
};

const Subject& rowSubject();
const Subject& ultimateSubject();

} // namespace noughts::trainer
