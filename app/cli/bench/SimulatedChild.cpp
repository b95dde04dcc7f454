#include "app/cli/bench/SimulatedChild.h"

namespace noughts {
namespace {

/// The most marks, up to `most`, that a side has on any one line through a cell.
int marksOnFullestLine(const Board& board, Cell cell, Mark side, int most, bool needsOpenLine)
{
    const Rules& rules = board.rules();
    int fullest = 0;
    for (const Direction direction : lineDirections) {
        for (int before = 0; before < rules.winLength(); ++before) {
            const Run line{stepped(cell, direction, -before), direction, rules.winLength()};
            if (!rules.contains(line.first) || !rules.contains(line.last()) ||
                (rules.traits().layout == Layout::Regions &&
                 Region::centreOf(line.first) != Region::centreOf(line.last())))
                continue;
            int own = 0;
            bool isOpen = true;
            for (int step = 0; step < line.length; ++step) {
                const Mark mark = board.at(stepped(line.first, direction, step));
                own += static_cast<int>(mark == side);
                isOpen = isOpen && mark != opponent(side);
            }
            if (own <= most && (isOpen || !needsOpenLine))
                fullest = std::max(fullest, own);
        }
    }
    return fullest;
}

} // namespace

SearchResult SimulatedChild::search(const Board& board, const Limits& /*limits*/, Rng& random,
                                    std::stop_token /*stop*/)
{
    const Rules& rules = board.rules();
    if (board.mustPass())
        return {passMove};
    if (m_habits.opensInCentre && board.ply() == 0)
        return {board.landingOf({rules.width() / 2, rules.height() / 2})};

    const Mark own = board.toMove();
    const int allButOne = rules.winLength() - 1;
    for (const auto& [side, percent] : {std::pair(own, 95), std::pair(opponent(own), 70)}) {
        std::vector<Cell> cells = board.allowedCells();
        std::erase_if(cells, [&, mark = side](Cell cell) {
            return marksOnFullestLine(board, cell, mark, allButOne, true) < allButOne;
        });
        if (!cells.empty() && randomBelow(100, random) < percent)
            return {pickAny(cells, random)};
    }
    const auto marksJoined = [&](Cell cell) {
        return marksOnFullestLine(board, cell, own, allButOne - 1, m_habits.needsOpenLine);
    };
    return {pickBest(board.allowedCells(), marksJoined, random)};
}

} // namespace noughts
