#pragma once

#include "app/trainer/Knobs.h"
#include "app/trainer/SelfPlay.h"

#include <ostream>

namespace noughts::trainer {

/// A network, and the numbers of the search that uses it.
struct Contender {
    Knobs knobs;
    /// Several threads call it at once.
    std::function<std::unique_ptr<MinimaxMethod>(const Knobs&)> searchWith;

    std::unique_ptr<MinimaxMethod> makeSearch() const { return searchWith(knobs); }
};

/// Gives another game each time that it is called. It is told whether any has had a sample yet.
using GameSupply = std::function<PracticeGame(bool hasSamples)>;

/// The games that one kind of network plays, and all that the trainer must know of it.
class Subject {
public:
    virtual ~Subject() = default;

    virtual bool plays(const Rules& rules) const = 0;
    /// The rules of one game of self-play among `count`.
    virtual Rules practiceRules(int game, int count) const = 0;
    virtual Haste haste() const = 0;
    /// `weights` is a file, or empty or "large" for the built-in network. Throws UserError.
    virtual Contender contender(const QString& weights) const = 0;

    /// Writes batches of well mixed positions, as the learner reads them.
    virtual void writeBatches(const GameSupply& games, int count, int size, Rng& random,
                              std::ostream& out) const = 0;
    /// Writes all the games' positions as one batch, and then what the network says of them.
    virtual void writeJudged(std::span<const PracticeGame> games, const QString& weights,
                             std::ostream& out) const = 0;
};

const Subject& rowSubject();
const Subject& ultimateSubject();

/// Writes `count` batches by `write`, each of samples that are drawn from those of many games,
/// since a game's positions are alike. `addGame` adds one more game's samples to the pool.
template <typename Sample, typename AddGame, typename Write>
void drawBatches(int count, int size, Rng& random, AddGame addGame, Write write, std::ostream& out)
{
    const std::size_t poolSize = std::size_t{400} * size;
    std::vector<Sample> pool;
    for (; out && count > 0; --count) {
        while (pool.size() < poolSize)
            addGame(pool);
        std::vector<Sample> samples;
        while (std::ssize(samples) < size) {
            std::swap(pool[random() % pool.size()], pool.back());
            samples.push_back(std::move(pool.back()));
            pool.pop_back();
        }
        write(samples, out);
    }
}

} // namespace noughts::trainer
