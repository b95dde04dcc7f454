#include "engine/games/rows/coach/Shapes.h"

#include "engine/games/rows/Renju.h"

#include <functional>

namespace noughts {
namespace {

using RowKind = MarkRow::Kind;

std::vector<Mark> marksOf(const Board& board)
{
    return {board.marks().begin(), board.marks().end()};
}

/// Reads the rows through one mark along one direction, by trying further marks. Places are steps
/// from that mark. It leaves the marks as it found them.
class RowReader {
public:
    RowReader(const RowRules& rules, std::vector<Mark>& marks, Cell origin, Direction direction)
        : m_rules(rules),
          m_marks(marks),
          m_origin(origin),
          m_direction(direction),
          m_own(marks[rules.indexOf(origin)]),
          m_reach(rules.winLength() - 1)
    {
    }

    /// Only two fours can share a line.
    void addRows(std::vector<MarkRow>& rows, bool wantsTwos)
    {
        int company = 0;
        for (int place = -m_reach; place <= m_reach; ++place)
            company += static_cast<int>(place != 0 && at(place) == m_own);
        if (company == 0 || company < m_reach - 3)
            return;
        if (wins(run())) {
            rows.push_back(row(RowKind::Five, run()));
        } else if (isOpenFour()) {
            rows.push_back(row(RowKind::OpenFour, {run().first - 1, run().last + 1}));
        } else if (const std::vector<Stretch> fives = completions(); !fives.empty()) {
            rows.push_back(row(RowKind::Four, fives.front()));
            if (fives.size() > 1 && !canBeBlocked())
                rows.push_back(row(RowKind::Four, fives.back()));
        } else if (const auto marks = three()) {
            const bool hasGap = marks->length() == m_reach;
            rows.push_back(row(hasGap ? RowKind::BrokenThree : RowKind::OpenThree, *marks));
        } else if (const auto pair = wantsTwos ? two() : std::nullopt) {
            rows.push_back(row(RowKind::OpenTwo, *pair));
        }
    }

private:
    struct Stretch {
        int first = 0;
        int last = 0;

        int length() const { return last - first + 1; }
        bool contains(int place) const { return place >= first && place <= last; }
    };

    Cell cellAt(int place) const { return stepped(m_origin, m_direction, place); }
    /// None off the board.
    std::optional<Mark> at(int place) const
    {
        const Cell cell = cellAt(place);
        return m_rules.contains(cell) ? std::optional(m_marks[m_rules.indexOf(cell)])
                                      : std::nullopt;
    }
    MarkRow row(RowKind kind, Stretch stretch) const
    {
        return {kind, m_own, {cellAt(stretch.first), m_direction, stretch.length()}};
    }

    /// Calls `look` with a mark on each free place in turn, until it returns true.
    bool anyMark(Mark mark, int reach, const std::function<bool(int)>& look)
    {
        for (int place = -reach; place <= reach; ++place) {
            if (at(place) != Mark::None)
                continue;
            Mark& tried = m_marks[m_rules.indexOf(cellAt(place))];
            tried = mark;
            const bool isFound = look(place);
            tried = Mark::None;
            if (isFound)
                return true;
        }
        return false;
    }

    Stretch run() const
    {
        Stretch found;
        while (at(found.first - 1) == m_own)
            --found.first;
        while (at(found.last + 1) == m_own)
            ++found.last;
        return found;
    }

    bool wins(Stretch marks) const
    {
        const Mark other = opponent(m_own);
        return m_rules.runWins(m_own, marks.length(),
                               at(marks.first - 1) == other && at(marks.last + 1) == other);
    }

    /// The winning runs that one more mark can make.
    std::vector<Stretch> completions()
    {
        std::vector<Stretch> found;
        anyMark(m_own, m_reach, [&](int) {
            if (wins(run()))
                found.push_back(run());
            return false;
        });
        return found;
    }

    bool canBeBlocked()
    {
        return anyMark(opponent(m_own), m_reach + 1, [this](int) { return completions().empty(); });
    }

    bool isOpenFour()
    {
        return run().length() == m_reach && completions().size() == 2 && !canBeBlocked();
    }

    /// The place has just been marked.
    bool wasAllowed(int place)
    {
        if (!m_rules.isRenju() || m_own == Mark::O)
            return true;
        Mark& tried = m_marks[m_rules.indexOf(cellAt(place))];
        tried = Mark::None;
        const bool isFoul = foulAt(m_rules, m_marks, cellAt(place)).has_value();
        tried = m_own;
        return !isFoul;
    }

    /// The stretch from the first to the last of its marks, if this place were free.
    Stretch without(Stretch marks, int place) const
    {
        while (marks.first == place || at(marks.first) != m_own)
            ++marks.first;
        while (marks.last == place || at(marks.last) != m_own)
            --marks.last;
        return marks;
    }

    /// One without a gap, if there is a choice.
    std::optional<Stretch> three()
    {
        std::optional<Stretch> found;
        anyMark(m_own, m_reach, [&](int place) {
            if (isOpenFour() && run().contains(place) && wasAllowed(place))
                found = without(run(), place);
            return found && found->length() < m_reach;
        });
        return found;
    }

    std::optional<Stretch> two()
    {
        std::optional<Stretch> found;
        anyMark(m_own, m_reach, [&](int place) {
            if (const auto marks = three(); marks && marks->contains(place))
                found = without(*marks, place);
            return found.has_value();
        });
        return found;
    }

    const RowRules& m_rules;
    std::vector<Mark>& m_marks;
    Cell m_origin;
    Direction m_direction;
    Mark m_own;
    int m_reach;
};

/// Names a mark's rows, and keeps those that earn the name.
Formation formationOf(std::vector<MarkRow> rows)
{
    using enum Formation::Kind;
    if (rows.empty())
        return {};
    std::ranges::stable_sort(rows, std::greater{}, &MarkRow::kind);
    const RowKind strongest = rows.front().kind;
    const RowKind second = rows.size() > 1 ? rows[1].kind : RowKind::Open;
    if (strongest == RowKind::OpenTwo)
        return {OpenTwo, rows};
    if (strongest >= RowKind::OpenFour || second < RowKind::BrokenThree)
        return Formation::of(rows.front());
    std::erase_if(rows, [&](const MarkRow& row) {
        return second == RowKind::Four ? !row.isFour() : row.kind < RowKind::BrokenThree;
    });
    if (second == RowKind::Four)
        return {DoubleFour, rows};
    return {strongest == RowKind::Four ? FourThree : DoubleThree, rows};
}

} // namespace

Formation formationAt(const Board& board, Cell cell, Mark mark)
{
    const RowRules rules = board.rules();
    std::vector<Mark> marks = marksOf(board);
    marks[rules.indexOf(cell)] = mark;
    std::vector<MarkRow> rows;
    for (const Direction direction : lineDirections)
        RowReader(rules, marks, cell, direction).addRows(rows, rules.winLength() == 5);
    Formation formation = formationOf(std::move(rows));

    const auto isForbidden = [&](Cell block) {
        return marks[rules.indexOf(block)] == Mark::None && foulAt(rules, marks, block);
    };
    const bool isSingleFour =
        formation.kind == Formation::Kind::Four || formation.kind == Formation::Kind::FourThree;
    if (rules.isRenju() && mark == Mark::O && isSingleFour &&
        std::ranges::any_of(formation.rows.front().span.cells(), isForbidden))
        return {Formation::Kind::ForcedFoul, {formation.rows.front()}};
    return formation;
}

std::vector<MarkRow> threatsOf(const Board& board, Mark mark)
{
    const RowRules rules = board.rules();
    std::vector<Mark> marks = marksOf(board);
    std::vector<MarkRow> seen;
    for (int index = 0; index < rules.cellCount(); ++index) {
        for (const Direction direction : lineDirections) {
            if (marks[index] == mark)
                RowReader(rules, marks, rules.cellAt(index), direction).addRows(seen, false);
        }
    }
    std::vector<MarkRow> rows;
    std::ranges::copy_if(seen, std::back_inserter(rows),
                         [&](const MarkRow& row) { return std::ranges::count(rows, row) == 0; });
    std::ranges::stable_sort(rows, std::greater{}, &MarkRow::kind);
    return rows;
}

} // namespace noughts
