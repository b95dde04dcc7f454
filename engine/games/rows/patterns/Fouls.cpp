#include "engine/games/rows/patterns/PatternBoard.h"

// Renju's fouls on the bits of a PatternBoard. Renju.cpp is the referee that it must
// agree with.

namespace noughts {
namespace {

/// The eleven cells around an X along one direction, with that X in the middle.
class RenjuLine {
public:
    static constexpr int middle = renjuWinLength;

    /// As ShapeTable takes them: a cell off the board is set for both sides.
    RenjuLine(std::uint64_t x, std::uint64_t o) : m_marks((x & ~o) | only(middle)), m_taken(x | o)
    {
    }

    int length() const { return beyond() - before() - 1; }
    /// The bits at the two ends of the run through the middle.
    std::array<int, 2> ends() const { return {before(), beyond()}; }

    int fours() const
    {
        const int wins =
            static_cast<int>(growsTo(before(), 5)) + static_cast<int>(growsTo(beyond(), 5));
        return wins == 2 && length() == 4 ? 1 : wins;
    }

    bool makesStraightFour(int end) const
    {
        if (!growsTo(end, 4))
            return false;
        const RenjuLine four = with(end);
        return four.growsTo(four.before(), 5) && four.growsTo(four.beyond(), 5);
    }

private:
    int before() const { return middle - std::countl_one(m_marks << (63 - middle)); }
    int beyond() const { return middle + std::countr_one(m_marks >> middle); }

    RenjuLine with(int bit) const
    {
        RenjuLine next = *this;
        next.m_marks |= only(bit);
        return next;
    }

    bool growsTo(int end, int wanted) const
    {
        return length() < wanted && (m_taken & only(end)) == 0 && with(end).length() == wanted;
    }

    std::uint64_t m_marks;
    std::uint64_t m_taken;
};

/// The free cells on which X would make six in a row or more.
std::uint64_t overlinesOn(const PatternBoard::Line& line)
{
    const auto [x, o] = line.marks;
    const std::uint64_t marks = x & ~o;
    if (!hasAtLeast(marks, renjuWinLength))
        return 0;
    std::uint64_t cells = 0;
    for (int gap = 0; gap <= renjuWinLength; ++gap) {
        std::uint64_t starts = ~std::uint64_t{0};
        for (int step = 0; step <= renjuWinLength; ++step)
            starts &= (step == gap ? ~(x | o) : marks) >> step;
        cells |= starts << gap;
    }
    return cells;
}

} // namespace

bool PatternBoard::isForbidden(Spot spot, Spot takenByO) const
{
    // The shapes rule out nearly every spot. An overline leaves no open line, so its shape is Dead.
    int threats = 0;
    for (int direction = 0; direction < 4; ++direction) {
        const Shape shape = shapeAt(Mark::X, spot, direction);
        threats += static_cast<int>(shape >= Shape::OpenThree) +
                   static_cast<int>(shape == Shape::OpenFour);
        if (shape == Shape::Dead) {
            const auto [x, o] = around(spot, direction);
            threats += 2 * static_cast<int>(RenjuLine(x, o).length() > renjuWinLength);
        }
    }
    const Imagined taken{takenByO, Mark::O};
    return threats > 1 && m_rules.isRenju() &&
           standingOf(spot, takenByO == noSpot ? nullptr : &taken) == Standing::Foul;
}

SpotSet PatternBoard::forbiddenSpots() const
{
    SpotSet forbidden;
    if (!m_rules.isRenju())
        return forbidden;
    const auto judge = [&](Spot spot) {
        if (m_free.contains(spot) && !forbidden.contains(spot) && isForbidden(spot))
            forbidden.toggle(spot);
    };
    spots(Mark::X, Threat::Forks).forEach(judge);
    spots(Mark::X, Threat::MakesTwoThrees).forEach(judge);
    std::ranges::for_each(std::span(m_overlines).first(m_steps[m_ply].overlines), judge);
    return forbidden;
}

void PatternBoard::logOverlines(Spot spot, Step& step)
{
    m_overlines.resize(step.overlines);
    for (int direction = 0; direction < 4; ++direction) {
        const Line line = lineThrough(spot, direction);
        forEachCell(overlinesOn(line), [&](int bit) {
            m_overlines.push_back(line.origin + bit * spotSteps[direction]);
        });
    }
    step.overlines = static_cast<int>(m_overlines.size());
}

PatternBoard::Track PatternBoard::around(Spot spot, int direction, const Imagined* imagined) const
{
    Track cells = around(spot, direction);
    for (; imagined; imagined = imagined->earlier) {
        // Rows are so far apart that no step within reach wraps onto a cell.
        const auto [steps, rest] = std::div(imagined->spot - spot, spotSteps[direction]);
        if (rest == 0 && std::abs(steps) <= RenjuLine::middle)
            cells[static_cast<int>(imagined->mark)] |= only(RenjuLine::middle + steps);
    }
    return cells;
}

PatternBoard::Standing PatternBoard::standingOf(Spot spot, const Imagined* imagined) const
{
    const auto lineAlong = [&](int direction) {
        const auto [x, o] = around(spot, direction, imagined);
        return RenjuLine(x, o);
    };
    const std::array lines{lineAlong(0), lineAlong(1), lineAlong(2), lineAlong(3)};
    int fours = 0;
    bool isOverline = false;
    for (const RenjuLine& line : lines) {
        if (line.length() == renjuWinLength)
            return Standing::Five;
        isOverline = isOverline || line.length() > renjuWinLength;
        fours += line.fours();
    }
    if (isOverline || fours > 1)
        return Standing::Foul;

    const auto seemsThree = [](const RenjuLine& line) {
        return std::ranges::any_of(line.ends(),
                                   [&](int end) { return line.makesStraightFour(end); });
    };
    if (std::ranges::count_if(lines, seemsThree) < 2)
        return Standing::Allowed;
    const Imagined placed{spot, Mark::X, imagined};
    int threes = 0;
    for (int direction = 0; direction < 4 && threes < 2; ++direction) {
        const RenjuLine& line = lines[direction];
        threes += static_cast<int>(std::ranges::any_of(line.ends(), [&](int end) {
            return line.makesStraightFour(end) &&
                   standingOf(spot + (end - RenjuLine::middle) * spotSteps[direction], &placed) ==
                       Standing::Allowed;
        }));
    }
    return threes > 1 ? Standing::Foul : Standing::Allowed;
}

} // namespace noughts
