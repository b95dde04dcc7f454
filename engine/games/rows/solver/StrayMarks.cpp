#include "engine/games/rows/solver/StrayMarks.h"

#include "engine/games/rows/Renju.h"

namespace noughts {

StrayMarks::StrayMarks(const RowRules& rules, Mark winner)
    : m_rules(rules),
      m_winner(winner),
      m_lines(rules),
      m_lacking(m_lines.size(), rules.winLength()),
      m_marks(rules.cellCount(), Mark::None)
{
}

std::vector<Cell> StrayMarks::defencesAgainst(Board& board, const ProofGraph& graph, int answer,
                                              Budget& budget)
{
    m_board = &board;
    m_graph = &graph;
    m_budget = &budget;
    for (int index = 0; index < m_rules.cellCount(); ++index) {
        if (m_marks[index] != board.marks()[index])
            count(index, board.marks()[index]);
    }
    Zones zones;
    if (!winsAfter(passMove, answer, 1, zones))
        return board.legalCells();
    tidy(zones);
    std::vector<Cell> defences;
    for (const auto& [cell, zone] : zones) {
        if (board.at(cell) != Mark::None)
            continue;
        // A block that is forbidden is shown, since it is the point of the win.
        const bool isForcedFoul = cell == graph.steps[answer].move &&
                                  graph.steps[answer].defences.empty() && board.foulAt(cell);
        if (Zones unused; isForcedFoul || !winsAfter(cell, answer, 0, unused))
            defences.push_back(cell);
    }
    return defences;
}

bool StrayMarks::winsBy(const ProofGraph::Step& step, int strays, Zones& zones)
{
    if (strays > 0 && m_board->at(step.move) == Mark::None) {
        zones.push_back({step.move});
        addOpenLines(strays, zones);
        addSpoilers(step.move, zones);
    }
    if (!m_budget->spend() || !play(step.move))
        return false;
    const bool wins = m_board->isOver() ? m_board->outcome().result == winFor(m_winner)
                                        : beatsDefences(step, strays, zones);
    takeBack();
    return wins;
}

bool StrayMarks::beatsDefences(const ProofGraph::Step& step, int strays, Zones& zones)
{
    const ProofGraph::Defence* pass = step.pass();
    Zones ofPass;
    // Without a pass, every cell that was free has an answer, and strays free none.
    if (step.defences.empty() || (pass && !winsAfter(passMove, pass->answer, strays + 1, ofPass)))
        return false;
    for (const auto& [move, answer] : step.defences) {
        if (move != passMove && m_board->at(move) == Mark::None &&
            !winsAfter(move, answer, strays, zones))
            return false;
    }
    tidy(ofPass);
    for (const auto& [cell, zone] : ofPass) {
        if (m_board->at(cell) != Mark::None)
            continue;
        // This move may be one of the strays.
        if (const int left = std::max(zone - 1, 1); left <= strays)
            zones.push_back({cell, left});
        if (pass && zone == 1 &&
            std::ranges::count(step.defences, cell, &ProofGraph::Defence::move) == 0 &&
            !winsAfter(cell, pass->answer, strays, zones))
            return false;
    }
    tidy(zones);
    return true;
}

bool StrayMarks::winsAfter(Cell defence, int answer, int strays, Zones& zones)
{
    play(defence);
    const bool isFoul = m_board->outcome().foul.has_value();
    const bool wins = isFoul || (!m_board->isOver() && answer != ProofGraph::noStep &&
                                 winsBy(m_graph->steps[answer], strays, zones));
    takeBack();
    if (isFoul && strays > 0) {
        for (const Cell cell : groundsOfRuling(m_rules, m_marks, defence).cells)
            zones.push_back({cell});
    }
    return wins;
}

void StrayMarks::addOpenLines(int strays, Zones& zones) const
{
    for (int line = 0; line < m_lines.size(); ++line) {
        if (m_lacking[line] > strays)
            continue;
        for (int offset = 0; offset < m_rules.winLength(); ++offset) {
            const int index = m_lines[line].first + offset * m_lines[line].step;
            if (m_marks[index] == Mark::None)
                zones.push_back({m_rules.cellAt(index), m_lacking[line]});
        }
    }
}

void StrayMarks::addSpoilers(Cell move, Zones& zones) const
{
    if (m_rules.isRenju() && m_winner == Mark::X) {
        // An O only takes rows away, but that can make a false three a true one.
        const RulingGrounds grounds = groundsOfRuling(m_rules, m_marks, move);
        for (const Cell cell : grounds.hasFalseThree ? grounds.cells : std::vector<Cell>())
            zones.push_back({cell});
    } else if (m_rules.endsCanBlock()) {
        m_board->explore(move);
        for (const Run& row : m_board->outcome().lines) {
            for (const Cell end : {row.before(), row.beyond()}) {
                if (m_rules.contains(end))
                    zones.push_back({end});
            }
        }
        m_board->takeBack();
    }
}

void StrayMarks::tidy(Zones& zones)
{
    std::ranges::sort(zones);
    zones.erase(std::ranges::unique(zones, {}, &Member::cell).begin(), zones.end());
}

bool StrayMarks::play(Cell move)
{
    if (m_board->play(move))
        return false;
    if (move != passMove)
        count(m_rules.indexOf(move), m_board->at(move));
    return true;
}

void StrayMarks::takeBack()
{
    if (const Cell move = m_board->moves().back(); move != passMove)
        count(m_rules.indexOf(move), Mark::None);
    m_board->takeBack();
}

void StrayMarks::count(int index, Mark mark)
{
    const auto weightOf = [this](Mark each) {
        if (each == Mark::None)
            return 0;
        return each == m_winner ? Rules::maxCells : -1;
    };
    const int change = weightOf(mark) - weightOf(m_marks[index]);
    m_marks[index] = mark;
    for (const int line : m_lines.through(index))
        m_lacking[line] += change;
}

} // namespace noughts
