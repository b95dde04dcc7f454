#include "engine/games/rows/lines/LineTable.h"

namespace noughts {

LineTable::LineTable(const RowRules& rules)
    : m_through(rules.cellCount()),
      m_overrun(rules.cellCount()),
      m_flanked(rules.endsCanBlock() ? rules.cellCount() : 0)
{
    const int length = rules.winLength();
    for (int index = 0; index < rules.cellCount(); ++index) {
        const Cell first = rules.cellAt(index);
        for (const Direction direction : lineDirections) {
            if (!rules.contains(stepped(first, direction, length - 1)))
                continue;
            for (int step = 0; step < length; ++step)
                m_through[rules.indexOf(stepped(first, direction, step))].push_back(size());
            for (const int step : {-1, length}) {
                const Cell beyond = stepped(first, direction, step);
                if (rules.contains(beyond) && !rules.overlineWins(Mark::X))
                    m_overrun[rules.indexOf(beyond)].push_back(size());
                if (rules.contains(beyond) && rules.endsCanBlock())
                    m_flanked[rules.indexOf(beyond)].push_back(size());
            }
            m_lines.push_back({index, rules.indexOf(stepped(first, direction, 1)) - index});
        }
    }
}

} // namespace noughts
