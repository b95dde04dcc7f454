#include "engine/games/rows/Renju.h"

#include <algorithm>

namespace noughts {
namespace {

constexpr int five = renjuWinLength;

/// The marks with one more X, which may itself stand on other imagined ones.
class Trial {
public:
    Trial(const Rules& rules, std::span<const Mark> marks, Cell cell,
          RulingGrounds* grounds = nullptr, const Trial* below = nullptr)
        : m_rules(rules), m_marks(marks), m_cell(cell), m_grounds(grounds), m_below(below)
    {
    }

    std::optional<Foul> foul() const
    {
        if (makesFive())
            return std::nullopt;
        for (const Direction direction : lineDirections) {
            if (const Run run = runAlong(direction); run.length > five)
                return Foul{Foul::Kind::Overline, m_cell, {run}};
        }
        std::vector<Run> rows;
        for (const Direction direction : lineDirections)
            addFours(direction, rows);
        if (rows.size() > 1)
            return Foul{Foul::Kind::DoubleFour, m_cell, rows};
        rows.clear();
        for (const Direction direction : lineDirections) {
            if (const auto three = threeAlong(direction))
                rows.push_back(*three);
        }
        if (rows.size() > 1)
            return Foul{Foul::Kind::DoubleThree, m_cell, rows};
        return std::nullopt;
    }

private:
    bool holds(Cell cell, Mark mark) const
    {
        for (const Trial* trial = this; trial; trial = trial->m_below) {
            if (trial->m_cell == cell)
                return mark == Mark::X;
        }
        if (!m_rules.contains(cell))
            return false;
        const Mark found = m_marks[m_rules.indexOf(cell)];
        if (m_grounds && found == Mark::None)
            m_grounds->cells.push_back(cell);
        return found == mark;
    }

    Trial with(Cell cell) const { return {m_rules, m_marks, cell, m_grounds, this}; }

    Run runAlong(Direction direction) const
    {
        Run run{m_cell, direction, 1};
        for (; holds(run.before(), Mark::X); ++run.length)
            run.first = run.before();
        while (holds(run.beyond(), Mark::X))
            ++run.length;
        return run;
    }

    bool makesFive() const
    {
        return std::ranges::any_of(lineDirections, [this](Direction direction) {
            return runAlong(direction).length == five;
        });
    }

    /// The run that one more X at an end of this move's would make, if it has this length.
    std::optional<Run> grown(Cell end, Direction direction, int length) const
    {
        if (!holds(end, Mark::None))
            return std::nullopt;
        const Run run = with(end).runAlong(direction);
        return run.length == length ? std::optional(run) : std::nullopt;
    }

    static Run withoutEnd(Run run, Cell end)
    {
        run.length -= static_cast<int>(end == run.first || end == run.last());
        if (end == run.first)
            run.first = stepped(end, run.direction, 1);
        return run;
    }

    /// One line can hold two fours, but a straight four is one.
    void addFours(Direction direction, std::vector<Run>& fours) const
    {
        const Run run = runAlong(direction);
        for (const Cell end : {run.before(), run.beyond()}) {
            const auto whole = grown(end, direction, five);
            if (whole && std::ranges::count(fours, withoutEnd(*whole, end)) == 0)
                fours.push_back(withoutEnd(*whole, end));
        }
    }

    /// A three can become a straight four, by a move that is allowed and makes no five.
    std::optional<Run> threeAlong(Direction direction) const
    {
        const Run run = runAlong(direction);
        for (const Cell end : {run.before(), run.beyond()}) {
            const auto four = grown(end, direction, five - 1);
            const Trial next = with(end);
            if (!four || !next.grown(four->before(), direction, five) ||
                !next.grown(four->beyond(), direction, five))
                continue;
            if (!next.makesFive() && !next.foul())
                return withoutEnd(*four, end);
            if (m_grounds)
                m_grounds->hasFalseThree = true;
        }
        return std::nullopt;
    }

    const Rules& m_rules;
    std::span<const Mark> m_marks;
    Cell m_cell;
    /// Null where nobody asks.
    RulingGrounds* m_grounds;
    const Trial* m_below;
};

} // namespace

std::optional<Foul> foulAt(const RowRules& rules, std::span<const Mark> marks, Cell cell)
{
    return rules.isRenju() ? Trial(rules, marks, cell).foul() : std::nullopt;
}

RulingGrounds groundsOfRuling(const RowRules& rules, std::span<const Mark> marks, Cell cell)
{
    RulingGrounds grounds;
    Trial(rules, marks, cell, &grounds).foul();
    return grounds;
}

} // namespace noughts
