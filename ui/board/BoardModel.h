#pragma once

#include "engine/game/Board.h"
#include "ui/board/CellNote.h"

#include <QAbstractTableModel>

namespace noughts {

/// A Board as a table. Table rows run downwards, so row 0 is the board's top row.
class BoardModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role {
        /// From 1, or 0 for a free cell.
        MoveNumberRole = Qt::UserRole,
        IsLastMoveRole,
        /// In the line that ended the game, whoever has won by it.
        IsWinningRole,
        /// The next move takes this mark away.
        IsVanishingRole,
    };

    explicit BoardModel(QObject* parent = nullptr);

    const Board& board() const { return m_board; }
    Layout layout() const { return m_board.rules().traits().layout; }
    /// Reports only the cells that look different, unless the rules change.
    void setBoard(const Board& board);

    /// The coach's notes last until the position changes.
    void setValues(ValueNotes values);
    void setPointer(Pointer pointer);
    /// So do an engine's best moves, which take the place of the coach's values on their cells.
    void setEngineMoves(ValueNotes moves);
    const ValueNotes& values() const { return m_values; }
    /// The longest text among those that are proved.
    const QString& longestValue() const { return m_longestValue; }
    const Pointer& pointer() const { return m_pointer; }

    /// Unlike them, it stands until the next one is set.
    void setGuide(Guide guide);
    const Guide& guide() const { return m_guide; }

    bool isForbidden(Cell cell) const { return stateOf(cell).foul && !m_guide.allowsAnyCell; }
    bool isOutsideSquare(Cell cell) const;
    /// "A" to "J" for a fifth move on offer, and else empty.
    QString offerLetter(Cell cell) const;
    /// Whether the rules and the guide leave a free cell open to the next move.
    bool isInviting(Cell cell) const;
    /// The position in which the next move would be made.
    const Board& boardToPlay() const { return m_beforeLastMove ? *m_beforeLastMove : m_board; }
    /// The cell that is meant by pointing at this one.
    Cell targetOf(Cell pointed) const;
    /// The small board that holds a cell. Only for Layout::Regions.
    const Region& regionOf(Cell cell) const;
    /// The foul that ended the game, or else that of the refused cell, or else the coach's.
    const std::optional<Foul>& shownFoul() const
    {
        return m_shownFoul ? m_shownFoul : m_pointer.foul;
    }

    Cell cellOf(const QModelIndex& index) const;
    /// Invalid for a pass.
    QModelIndex indexOf(Cell cell) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// Comes before the reports of what has changed.
    void positionChanging();
    /// The board has grown by exactly this mark. A pass is none.
    void markPlaced(noughts::Cell cell);

private:
    struct CellState {
        Mark mark = Mark::None;
        int moveNumber = 0;
        bool isLastMove = false;
        bool isWinning = false;
        bool isVanishing = false;
        std::optional<Foul::Kind> foul{};

        bool operator==(const CellState&) const = default;
    };

    static std::vector<CellState> statesOf(const Board& board);
    const CellState& stateOf(Cell cell) const { return m_cells[m_board.rules().indexOf(cell)]; }
    /// Works out what depends on both the board and the guide.
    void followBoardAndGuide();
    static QString spokenFoul(Foul::Kind kind);
    /// What the layout adds to a cell's name.
    QString spokenPlace(Cell cell) const;
    QString spokenName(Cell cell, const CellState& state) const;

    void mergeValues();
    void reportAllCells();

    Board m_board;
    ValueNotes m_coachValues;
    ValueNotes m_engineMoves;
    /// Both of them.
    ValueNotes m_values;
    QString m_longestValue;
    Pointer m_pointer;
    Guide m_guide;
    std::optional<Foul> m_shownFoul;
    std::optional<Board> m_beforeLastMove;
    std::vector<Region> m_regions;
    std::vector<CellState> m_cells;
};

} // namespace noughts
