#pragma once

#include "app/paper/Problems.h"
#include "ui/paper/Diagram.h"

#include <set>

namespace noughts {

/// Finds the entries of a sheet of problems, one at a time. Each may take seconds.
class SheetMaker {
    Q_DECLARE_TR_FUNCTIONS(noughts::SheetMaker)

public:
    /// For each entry.
    static constexpr std::chrono::milliseconds usualTime = Problems::timeToSolve;

    /// New puzzles are of this kind.
    struct Wish {
        Rules rules;
        int rating = 0;
        /// None for a mix of them.
        std::optional<Puzzle::Theme> theme{};
    };

    /// The judge and the generator must outlive it.
    SheetMaker(Judge& judge, Rng& random) : m_judge(judge), m_random(random) {}

    ProblemSheet::Entry entryFor(const Problem& problem, int number, Budget& budget);
    /// Hands over this many puzzles, no two of them mirror images, or as many as it finds. The
    /// limits are for each.
    void makePuzzles(const Wish& wish, int count, const Limits& limits, const std::stop_token& stop,
                     const std::function<void(const ProblemSheet::Entry&)>& take);

    static QString usualTitle(const Rules& rules);
    static QString solutionsTitle(const QString& title);
    /// What the user should know of a sheet that was to have `wanted` entries. Usually empty.
    static QString shortfall(const ProblemSheet& sheet, int wanted);

private:
    std::optional<ProblemSheet::Entry> newEntry(const Wish& wish, Budget& budget);
    static Diagram solutionOf(const Puzzle& puzzle);

    Judge& m_judge;
    Rng& m_random;
    std::set<std::uint64_t> m_made;
};

} // namespace noughts
