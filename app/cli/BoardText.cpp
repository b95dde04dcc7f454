#include "app/cli/BoardText.h"

#include "app/wording/GameWords.h"

#include <set>

namespace noughts {
namespace {

/// Writes each cell as three characters.
class CellTexts {
public:
    CellTexts(const Board& board, bool goesOn, std::span<const Cell> offers)
        : m_board(board), m_goesOn(goesOn), m_offers(offers), m_regions(board.regions())
    {
        for (const Run& run : board.outcome().lines)
            std::ranges::copy(run.cells(), std::inserter(m_winning, m_winning.end()));
    }

    QString of(Cell cell) const
    {
        const auto region = std::ranges::find(m_regions, Region::centreOf(cell), &Region::centre);
        const bool isInRegion = region != m_regions.end();
        if (const Mark owner = isInRegion ? winnerOf(region->result) : Mark::None;
            owner != Mark::None)
            return cell == region->centre
                       ? bracketed(cell, GameWords::mark(owner, m_board.rules()), false)
                       : partOfLargeMark(cell, owner);
        const bool isLast = m_board.ply() > 0 && cell == m_board.moves().back();
        return bracketed(cell, sign(cell, isInRegion && region->isPlayable), isLast);
    }

private:
    static QString partOfLargeMark(Cell cell, Mark owner)
    {
        static const QStringList cross{R"( \     / )", R"(         )", R"( /     \ )"};
        static const QStringList ring{R"(  .---.  )", R"( |     | )", R"(  '---'  )"};
        return (owner == Mark::X ? cross : ring)
            .at(Region::side - 1 - cell.row % Region::side)
            .mid(3 * (cell.column % Region::side), 3);
    }

    QString sign(Cell cell, bool isDue) const
    {
        if (const Mark mark = m_board.at(cell); mark != Mark::None)
            return m_goesOn && cell == m_board.nextToVanish()
                       ? GameWords::mark(mark, m_board.rules()).toLower()
                       : GameWords::mark(mark, m_board.rules());
        if (m_board.foulAt(cell))
            return "#";
        if (!m_goesOn)
            return ".";
        if (std::ranges::count(m_offers, cell) > 0)
            return "?";
        return isDue ? "*" : ".";
    }

    QString bracketed(Cell cell, const QString& sign, bool isLast) const
    {
        if (m_winning.contains(cell))
            return u'[' + sign + u']';
        return isLast ? u'(' + sign + u')' : u' ' + sign + u' ';
    }

    const Board& m_board;
    bool m_goesOn;
    std::span<const Cell> m_offers;
    std::vector<Region> m_regions;
    std::set<Cell> m_winning;
};

/// The texts of a row's cells, with a wall wherever the layout has one.
QString walledRow(const Rules& rules, QChar wall, const std::function<QString(int)>& textOf)
{
    const Layout layout = rules.traits().layout;
    const int span = layout == Layout::Regions ? Region::side : rules.width();
    const QString edge = layout == Layout::Grid ? QString() : QString(wall);
    QString text = edge;
    for (int column = 0; column < rules.width(); ++column)
        text += textOf(column) + ((column + 1) % span == 0 ? edge : QString());
    return text;
}

} // namespace

QString boardText(const Board& board, const Ending& declared, std::span<const Cell> offers)
{
    const Rules& rules = board.rules();
    const Layout layout = rules.traits().layout;
    const CellTexts cells(board, !declared.isOver(), offers);
    const QString margin(3, u' ');
    const QString floor = margin + walledRow(rules, u'+', [](int) { return "---"; });
    QStringList lines;
    for (int row = rules.height() - 1; row >= 0; --row) {
        if (layout == Layout::Regions && (row + 1) % Region::side == 0)
            lines << floor;
        lines << QString::number(row + 1).rightJustified(2) + u' ' +
                     walledRow(rules, u'|', [&](int column) { return cells.of({column, row}); });
    }
    if (layout != Layout::Grid)
        lines << floor;
    const QString letters =
        walledRow(rules, u' ', [](int column) { return QString(" %1 ").arg(QChar('a' + column)); });
    lines << margin + letters.chopped(layout == Layout::Grid ? 1 : 2);
    return lines.join(u'\n');
}

} // namespace noughts
