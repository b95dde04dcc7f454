#include "engine/game/Board.h"

#include "engine/game/Hash.h"

#include <algorithm>
#include <tuple>

namespace noughts {

Board::Board(const Rules& rules) : Board(rules, {}) {}

Board::Board(const Rules& rules, Setup setup)
    : m_rules(rules),
      m_setup(std::move(setup)),
      m_marks(rules.cellCount(), Mark::None),
      m_freeCount(rules.cellCount())
{
    // Where ages mean nothing, equal marks make equal set-ups.
    if (!rules.traits().removesMarks)
        m_setup.placedAt.clear();
    for (const Mark side : {Mark::X, Mark::O}) {
        sideOf(side).placed = m_setup.cellsOf(side);
        for (const Cell cell : cellsOf(side))
            put(cell, side);
    }
    judgeSetup();
    m_setup.region = dueRegion();
    if (rules.traits().removesMarks)
        m_keys.push_back(key());
}

void Board::judgeSetup()
{
    if (m_freeCount == 0)
        m_outcome.result = Result::Draw;
    for (const auto& [cell, mark] : m_setup.marks) {
        const Outcome found = m_rules.referee().outcomeAt(*this, cell);
        if (found.result != Result::Open)
            m_outcome.result = found.result;
        for (const Run& run : found.lines) {
            if (std::ranges::count(m_outcome.lines, run) == 0)
                m_outcome.lines.push_back(run);
        }
    }
}

std::optional<Refusal> Board::checkSetup(const Rules& rules, const Setup& setup)
{
    if (!std::ranges::all_of(setup.marks,
                             [&](const auto& entry) { return rules.contains(entry.first); }) ||
        !rules.contains(setup.region.value_or(Cell{})))
        return Refusal::OffBoard;
    const Board board(rules, setup);
    if (const auto refusal = rules.referee().checkSetup(board))
        return refusal;
    const auto disagrees = [&](const auto& entry) {
        const Result found = rules.referee().outcomeAt(board, entry.first).result;
        return found != Result::Open && found != board.outcome().result;
    };
    return std::ranges::any_of(setup.marks, disagrees) ? std::optional(Refusal::BothHaveWon)
                                                       : std::nullopt;
}

std::span<const Cell> Board::cellsOf(Mark side) const
{
    const Side& own = m_sides.at(static_cast<int>(side));
    return std::span(own.placed).subspan(own.vanishedAt.size());
}

std::optional<Cell> Board::nextToVanish(Mark side) const
{
    if (isOver() || !m_rules.referee().removesOldest(*this, side))
        return std::nullopt;
    return cellsOf(side).front();
}

Cell Board::landingOf(Cell aim) const
{
    if (m_rules.traits().layout != Layout::Columns || !m_rules.contains(aim))
        return aim;
    Cell cell{aim.column, 0};
    while (at(cell) != Mark::None && cell.row + 1 < m_rules.height())
        ++cell.row;
    return cell;
}

Run Board::runThrough(Cell cell, Direction direction) const
{
    const auto reach = [&](int sign) {
        for (int steps = 0;; ++steps) {
            const Cell next = stepped(cell, direction, sign * (steps + 1));
            if (!m_rules.contains(next) || at(next) != at(cell))
                return steps;
        }
    };
    const int behind = reach(-1);
    return {stepped(cell, direction, -behind), direction, behind + 1 + reach(1)};
}

Setup Board::position() const
{
    Setup now{.turn = toMove(), .region = dueRegion()};
    for (const Mark side : {Mark::X, Mark::O}) {
        for (const Cell cell : cellsOf(side))
            now.place(cell, side);
    }
    if (!m_rules.traits().removesMarks)
        now.placedAt.clear();
    return now;
}

std::uint64_t Board::key(Symmetry symmetry) const
{
    const int stepOfAge = m_rules.traits().removesMarks ? Rules::maxCells : 0;
    std::uint64_t sum = toMove() == Mark::X ? 0 : passKey;
    for (const Mark side : {Mark::X, Mark::O}) {
        int age = 0;
        for (const Cell cell : cellsOf(side))
            sum ^=
                markKey(m_rules.indexOf(m_rules.imageOf(cell, symmetry)) + stepOfAge * age++, side);
    }
    if (const auto region = dueRegion())
        sum ^= scrambled(passKey + m_rules.indexOf(m_rules.imageOf(*region, symmetry)));
    return sum;
}

std::uint64_t Board::canonicalKey(std::span<const Symmetry> symmetries) const
{
    std::uint64_t least = UINT64_MAX;
    for (const Symmetry symmetry : symmetries)
        least = std::min(least, key(symmetry));
    return least;
}

int Board::repetitions() const
{
    return m_keys.empty() ? 1 : static_cast<int>(std::ranges::count(m_keys, m_keys.back()));
}

std::optional<Run> Board::overline() const
{
    return m_rules.isExact() ? failedRow(true) : std::nullopt;
}

std::optional<Run> Board::blockedRow() const
{
    return failedRow(false);
}

std::optional<Run> Board::failedRow(bool isTooLong) const
{
    if (m_moves.empty() || followsPass())
        return std::nullopt;
    for (const Run& run : m_rules.referee().failedRowsAt(*this, m_moves.back())) {
        if ((run.length > m_rules.winLength()) == isTooLong)
            return run;
    }
    return std::nullopt;
}

std::vector<Cell> Board::freeCells() const
{
    std::vector<Cell> cells;
    cells.reserve(m_freeCount);
    for (int index = 0; index < m_rules.cellCount(); ++index) {
        if (m_marks[index] == Mark::None)
            cells.push_back(m_rules.cellAt(index));
    }
    return cells;
}

std::vector<Cell> Board::legalCells() const
{
    std::vector<Cell> cells = freeCells();
    std::erase_if(cells, [this](Cell cell) { return check(cell).has_value(); });
    return cells;
}

std::vector<Cell> Board::allowedCells() const
{
    std::vector<Cell> cells = legalCells();
    if (m_rules.traits().hasFouls)
        std::erase_if(cells, [this](Cell cell) { return foulAt(cell).has_value(); });
    return cells;
}

std::vector<Cell> Board::forbiddenCells() const
{
    std::vector<Cell> cells = m_rules.traits().hasFouls ? freeCells() : std::vector<Cell>();
    std::erase_if(cells, [this](Cell cell) { return !foulAt(cell); });
    return cells;
}

std::optional<Foul> Board::foulAt(Cell cell) const
{
    if (!m_rules.traits().hasFouls || cell == passMove || check(cell))
        return std::nullopt;
    return m_rules.referee().foulAt(*this, cell);
}

bool Board::mayPass() const
{
    return m_rules.allowsPassing() && !isOver() &&
           std::ssize(m_setup.marks) + ply() >= *m_rules.traits().pliesBeforePass;
}

bool Board::mustPass() const
{
    return m_rules.allowsPassing() && !isOver() &&
           std::ranges::all_of(freeCells(), [this](Cell cell) { return foulAt(cell).has_value(); });
}

std::optional<Refusal> Board::check(Cell cell) const
{
    if (isOver())
        return Refusal::GameOver;
    if (cell == passMove)
        return std::nullopt;
    if (!m_rules.contains(cell))
        return Refusal::OffBoard;
    if (at(cell) != Mark::None)
        return m_rules.traits().layout == Layout::Columns && at(landingOf(cell)) != Mark::None
                   ? Refusal::FullColumn
                   : Refusal::Taken;
    return m_rules.referee().check(*this, cell);
}

std::optional<Refusal> Board::play(Cell cell)
{
    if (const auto refusal = check(cell))
        return refusal;
    explore(cell);
    if (!isOver() && (ply() >= Rules::maxPlies || repetitions() >= drawingRepetitions))
        m_outcome.result = Result::Draw;
    return std::nullopt;
}

void Board::explore(Cell cell)
{
    if (cell == passMove) {
        m_outcome.result = followsPass() ? Result::Draw : Result::Open;
        m_moves.push_back(cell);
    } else {
        placeMark(cell);
    }
    if (!m_keys.empty())
        m_keys.push_back(key());
}

void Board::placeMark(Cell cell)
{
    const Mark mover = toMove();
    std::optional<Foul> foul = foulAt(cell);
    if (const auto oldest = nextToVanish(mover)) {
        put(*oldest, Mark::None);
        sideOf(mover).vanishedAt.push_back(ply());
    }
    put(cell, mover);
    sideOf(mover).placed.push_back(cell);
    m_moves.push_back(cell);

    m_outcome = m_rules.referee().outcomeAt(*this, cell);
    if (foul) {
        m_outcome.foul = std::move(foul);
        m_outcome.result = winFor(opponent(mover));
    } else if (!isOver() && m_freeCount == 0) {
        m_outcome.result = Result::Draw;
    }
}

void Board::takeBack()
{
    const Cell move = m_moves.back();
    m_moves.pop_back();
    m_outcome = {};
    if (!m_keys.empty())
        m_keys.pop_back();
    if (move == passMove)
        return;
    Side& own = sideOf(toMove());
    put(move, Mark::None);
    own.placed.pop_back();
    if (!own.vanishedAt.empty() && own.vanishedAt.back() == ply()) {
        own.vanishedAt.pop_back();
        put(cellsOf(toMove()).front(), toMove());
    }
}

void Board::put(Cell cell, Mark mark)
{
    m_marks[m_rules.indexOf(cell)] = mark;
    m_freeCount += mark == Mark::None ? 1 : -1;
}

Board after(Board board, Cell move)
{
    std::ignore = board.play(move);
    return board;
}

} // namespace noughts
