#include "ui/board/BoardModel.h"

#include "engine/game/Opening.h"
#include "ui/words/RegionWords.h"
#include "ui/words/SideWords.h"

namespace noughts {

BoardModel::BoardModel(QObject* parent) : QAbstractTableModel(parent), m_cells(statesOf(m_board)) {}

void BoardModel::setBoard(const Board& board)
{
    if (board == m_board)
        return;
    emit positionChanging();
    m_engineMoves.clear();
    setValues({});
    setPointer({});
    if (board.rules() != m_board.rules()) {
        beginResetModel();
        m_board = board;
        m_cells = statesOf(board);
        followBoardAndGuide();
        endResetModel();
        return;
    }

    const Board before = std::exchange(m_board, board);
    const std::vector<CellState> statesBefore = std::exchange(m_cells, statesOf(board));
    const std::optional<Foul> foulBefore = m_shownFoul;
    followBoardAndGuide();
    for (int cell = 0; cell < board.rules().cellCount(); ++cell) {
        if (m_cells[cell] != statesBefore[cell]) {
            const QModelIndex changed = indexOf(board.rules().cellAt(cell));
            emit dataChanged(changed, changed);
        }
    }
    // A line crosses the corners of other cells, and a win dims the marks that are not in it. In
    // the other layouts, each move changes where the next one can go.
    if (layout() != Layout::Grid || board.outcome() != before.outcome() ||
        board.overline() != before.overline() || board.blockedRow() != before.blockedRow() ||
        m_shownFoul != foulBefore)
        reportAllCells();
    if (board.ply() == before.ply() + 1 && !board.followsPass() &&
        std::ranges::equal(before.moves(), board.moves().first(before.ply())))
        emit markPlaced(board.moves().back());
}

void BoardModel::setValues(ValueNotes values)
{
    m_coachValues = std::move(values);
    mergeValues();
}

void BoardModel::setEngineMoves(ValueNotes moves)
{
    m_engineMoves = std::move(moves);
    mergeValues();
}

void BoardModel::mergeValues()
{
    ValueNotes values = m_engineMoves;
    values.insert(m_coachValues.begin(), m_coachValues.end());
    if (std::exchange(m_values, std::move(values)) == m_values)
        return;
    m_longestValue.clear();
    for (const auto& [cell, note] : m_values) {
        if (note.kind != ValueNote::Kind::Estimate && note.text.size() > m_longestValue.size())
            m_longestValue = note.text;
    }
    reportAllCells();
}

void BoardModel::setPointer(Pointer pointer)
{
    if (std::exchange(m_pointer, std::move(pointer)) != m_pointer)
        reportAllCells();
}

void BoardModel::setGuide(Guide guide)
{
    if (std::exchange(m_guide, std::move(guide)) == m_guide)
        return;
    followBoardAndGuide();
    reportAllCells();
}

bool BoardModel::isOutsideSquare(Cell cell) const
{
    const int offCentre =
        std::max(std::abs(cell.column - columnCount() / 2), std::abs(cell.row - rowCount() / 2));
    return m_guide.square > 0 && 2 * offCentre > m_guide.square;
}

QString BoardModel::offerLetter(Cell cell) const
{
    const auto offer = std::ranges::find(m_guide.offers, cell);
    return offer == m_guide.offers.end()
               ? QString()
               : QString(QChar('A' + static_cast<int>(offer - m_guide.offers.begin())));
}

bool BoardModel::isInviting(Cell cell) const
{
    if (std::ssize(m_guide.offers) == Opening::offerCount)
        return !offerLetter(cell).isEmpty();
    if (layout() != Layout::Grid && !m_guide.allowsAnyCell)
        return !boardToPlay().check(cell);
    return !isForbidden(cell) && !isOutsideSquare(cell) && offerLetter(cell).isEmpty();
}

Cell BoardModel::targetOf(Cell pointed) const
{
    const bool picksMark = m_guide.allowsAnyCell && m_board.at(pointed) != Mark::None;
    return picksMark ? pointed : boardToPlay().landingOf(pointed);
}

const Region& BoardModel::regionOf(Cell cell) const
{
    return *std::ranges::find(m_regions, Region::centreOf(cell), &Region::centre);
}

void BoardModel::followBoardAndGuide()
{
    m_shownFoul = m_board.outcome().foul;
    if (!m_shownFoul && m_guide.refused)
        m_shownFoul = m_board.foulAt(*m_guide.refused);

    m_beforeLastMove.reset();
    if (m_guide.replacesLastMove && m_board.ply() > 0) {
        m_beforeLastMove = m_board;
        m_beforeLastMove->takeBack();
    }
    m_regions = m_board.regions();
    for (int index = 0; const Region& region : boardToPlay().regions())
        m_regions[index++].isPlayable = region.isPlayable && !m_guide.hasEnded;
}

void BoardModel::reportAllCells()
{
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

Cell BoardModel::cellOf(const QModelIndex& index) const
{
    return {index.column(), rowCount() - 1 - index.row()};
}

QModelIndex BoardModel::indexOf(Cell cell) const
{
    return index(rowCount() - 1 - cell.row, cell.column);
}

int BoardModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_board.rules().height();
}

int BoardModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_board.rules().width();
}

QVariant BoardModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index) || !index.isValid())
        return {};
    const Cell cell = cellOf(index);
    const CellState& state = stateOf(cell);
    switch (role) {
    case Qt::DisplayRole:
        return QStringList{"X", "O", ""}.at(static_cast<int>(state.mark));
    case Qt::AccessibleTextRole:
        return spokenName(cell, state);
    case Qt::AccessibleDescriptionRole:
        if (state.isWinning)
            return m_board.hasLosingLine() ? tr("in the losing line") : tr("in the winning line");
        return state.isLastMove ? tr("last move") : QString();
    case MoveNumberRole:
        return state.moveNumber;
    case IsLastMoveRole:
        return state.isLastMove;
    case IsWinningRole:
        return state.isWinning;
    case IsVanishingRole:
        return state.isVanishing && !m_guide.hasEnded;
    default:
        return {};
    }
}

QVariant BoardModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return orientation == Qt::Horizontal ? QString(QChar('a' + section))
                                         : QString::number(rowCount() - section);
}

std::vector<BoardModel::CellState> BoardModel::statesOf(const Board& board)
{
    const Rules& rules = board.rules();
    std::vector<CellState> states(rules.cellCount());
    for (int index = 0; index < rules.cellCount(); ++index)
        states[index].mark = board.marks()[index];
    for (int ply = 0; ply < board.ply(); ++ply) {
        if (const Cell move = board.moves()[ply]; move != passMove && board.at(move) != Mark::None)
            states[rules.indexOf(move)] = {board.at(move), ply + 1, ply + 1 == board.ply()};
    }
    if (const auto oldest = board.nextToVanish())
        states[rules.indexOf(*oldest)].isVanishing = true;
    for (const Cell cell : board.forbiddenCells())
        states[rules.indexOf(cell)].foul = board.foulAt(cell)->kind;
    for (const Run& run : board.outcome().lines) {
        for (const Cell cell : run.cells())
            states[rules.indexOf(cell)].isWinning = true;
    }
    return states;
}

QString BoardModel::spokenFoul(Foul::Kind kind)
{
    switch (kind) {
    case Foul::Kind::Overline:
        return tr("forbidden: overline");
    case Foul::Kind::DoubleFour:
        return tr("forbidden: double four");
    case Foul::Kind::DoubleThree:
        return tr("forbidden: double three");
    }
    return {};
}

QString BoardModel::spokenPlace(Cell cell) const
{
    const bool isFree = m_board.at(cell) == Mark::None;
    if (layout() == Layout::Columns && !m_board.isOver() && !m_guide.hasEnded) {
        const Cell landing = boardToPlay().landingOf(cell);
        if (boardToPlay().at(landing) != Mark::None)
            return tr("full column");
        if (isFree && landing != cell)
            return tr("a disc falls to %1").arg(QString::fromStdString(cellName(landing)));
    }
    if (layout() != Layout::Regions)
        return {};
    const Region& region = regionOf(cell);
    QString name = RegionWords::name(region);
    if (!isFree || region.result != Result::Open || m_guide.allowsAnyCell ||
        boardToPlay().isOver() || m_guide.hasEnded)
        return name;
    if (!region.isPlayable)
        return tr("%1, not in play").arg(name);
    const Board next = after(boardToPlay(), cell);
    if (next.isOver())
        return name;
    const auto due = next.dueRegion();
    return due ? tr("%1, leads to the %2 board").arg(name, RegionWords::place(*due))
               : tr("%1, gives a free choice").arg(name);
}

QString BoardModel::spokenName(Cell cell, const CellState& state) const
{
    const QString content =
        state.mark == Mark::None ? tr("empty") : SideWords::name(state.mark, m_board.rules());
    QStringList parts{QString::fromStdString(cellName(cell)), content};
    if (const QString place = spokenPlace(cell); !place.isEmpty())
        parts << place;
    if (state.isVanishing && !m_guide.hasEnded)
        parts << tr("vanishes next");
    if (state.foul)
        parts << spokenFoul(*state.foul);
    else if (const std::optional<Foul>& shown = shownFoul(); shown && shown->cell == cell)
        parts << spokenFoul(shown->kind);
    if (state.mark == Mark::None && isOutsideSquare(cell))
        parts << tr("outside the central square");
    if (const QString letter = offerLetter(cell); !letter.isEmpty())
        parts << tr("offered") << letter;
    if (std::ranges::count(m_guide.nextMoves, cell) > 0)
        parts << (cell == m_guide.nextMoves.front() ? tr("next move") : tr("variation"));
    if (std::ranges::count(m_guide.borrowedMoves, cell) > 0)
        parts << tr("leads into another line");
    if (const QString label = m_guide.labelAt(cell); !label.isEmpty())
        parts << label;
    if (cell == m_pointer.move)
        parts << tr("suggested");
    for (int step = 0; step < std::ssize(m_pointer.line); ++step) {
        if (m_pointer.line[step].cell == cell)
            parts << tr("move %1 of the line shown").arg(step + 1);
    }
    if (const auto note = m_values.find(cell); note != m_values.end())
        parts << note->second.text;
    return parts.join(", ");
}

} // namespace noughts
