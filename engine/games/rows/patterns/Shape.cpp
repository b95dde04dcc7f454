#include "engine/games/rows/patterns/Shape.h"

#include "engine/search/Bits.h"

#include <algorithm>
#include <mutex>
#include <tuple>
#include <utility>

namespace noughts {

ShapeTable::ShapeTable(const RowRules& rules)
    : m_rules(rules),
      m_winLength(rules.winLength()),
      m_reach(rules.overlineWins(Mark::X) && !rules.endsCanBlock() ? m_winLength - 1 : m_winLength)
{
    constexpr int longestTabledReach = 5;
    if (m_reach > longestTabledReach)
        return;
    static std::mutex mutex;
    static std::tuple<int, bool, bool, bool> lastRule;
    static std::shared_ptr<std::vector<std::atomic<ShapePair>>> last;
    const std::scoped_lock lock(mutex);
    const std::tuple rule{m_winLength, rules.isExact(), rules.isRenju(), rules.endsCanBlock()};
    if (std::exchange(lastRule, rule) != rule) {
        last.reset();
        last = std::make_shared<std::vector<std::atomic<ShapePair>>>(std::size_t{1}
                                                                     << (4 * m_reach + 2));
    }
    m_known = {last, last->data()};
}

std::uint64_t ShapeTable::winningCells(std::uint64_t own, std::uint64_t other, Mark mark) const
{
    const Nearest nearest = nearestLines(own, other, mark);
    return nearest.missing == 1 ? nearest.cells : 0;
}

ShapeTable::Nearest ShapeTable::nearestLines(std::uint64_t own, std::uint64_t other,
                                             Mark mark) const
{
    const std::uint64_t marks = (own & ~other) | only(m_reach);
    Nearest nearest;
    for (int start = m_reach - m_winLength + 1; start <= m_reach; ++start) {
        const std::uint64_t line = (only(m_winLength) - 1) << start;
        const std::uint64_t ends = (line << 1 | line >> 1) & ~line;
        const int length = m_winLength + static_cast<int>((ends & marks) != 0);
        if ((line & other) != 0 || !m_rules.runWins(mark, length, (ends & other & ~own) == ends))
            continue;
        const int missing = m_winLength - sizeOf(line & marks);
        if (missing < nearest.missing)
            nearest = {missing};
        if (missing == nearest.missing) {
            ++nearest.lines;
            nearest.cells |= line & ~marks;
        }
    }
    return nearest;
}

bool ShapeTable::isOpenFour(std::uint64_t own, std::uint64_t other, Mark mark) const
{
    const std::uint64_t wins = winningCells(own, other, mark);
    bool isOpen = sizeOf(wins) > 1;
    // A mark on one winning cell may close the row that the other would complete.
    forEachCell(isOpen && m_rules.endsCanBlock() ? wins : 0, [&](int cell) {
        isOpen = isOpen && winningCells(own, other | only(cell), mark) != 0;
    });
    return isOpen;
}

Shape ShapeTable::classify(std::uint64_t own, std::uint64_t other, Mark mark) const
{
    const auto graded = [](Shape least, int steps, int most) {
        return static_cast<Shape>(static_cast<int>(least) + std::min(steps, most));
    };
    const Nearest nearest = nearestLines(own, other, mark);
    if (nearest.lines == 0)
        return Shape::Dead;
    if (nearest.missing == 0)
        return Shape::Five;
    if (nearest.missing == 1)
        return isOpenFour(own, other, mark) ? Shape::OpenFour : Shape::Four;
    if (nearest.missing == 2) {
        int openings = 0;
        forEachCell(nearest.cells, [&](int cell) {
            openings += static_cast<int>(isOpenFour(own | only(cell), other, mark));
        });
        return graded(Shape::Three, openings, 2);
    }
    if (nearest.missing == 3)
        return graded(Shape::TwoCramped, nearest.lines - 1, 3);
    if (nearest.missing < m_winLength - 1)
        return nearest.missing == 4 && nearest.lines > 2 ? Shape::Distant : Shape::DistantCramped;
    return graded(Shape::LoneCramped, nearest.lines / 2, 2);
}

ShapePair ShapeTable::classifyBoth(std::uint64_t x, std::uint64_t o) const
{
    return static_cast<ShapePair>(static_cast<int>(classify(x, o, Mark::X)) |
                                  static_cast<int>(classify(o, x, Mark::O)) << 4);
}

} // namespace noughts
