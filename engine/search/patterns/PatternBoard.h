#pragma once

#include "engine/game/Board.h"
#include "engine/search/patterns/Shape.h"
#include "engine/search/patterns/SpotSet.h"

namespace noughts {

/// The shapes of one spot before and after a move. 0 stands for a spot that is not active.
struct ShapeChange {
    CellShapes before = 0;
    CellShapes after = 0;
};

/// A position as the shapes on its free cells, kept up to date through play and undo.
class PatternBoard {
public:
    /// What a mark on a free cell would do. Each set holds the ones before it.
    enum Threat {
        Wins,
        /// Makes two winning cells.
        Forks,
        /// Makes a winning cell.
        Forces,
        /// Makes a cell that forks.
        Threatens,
    };

    explicit PatternBoard(const Rules& rules);

    /// Takes up a position under the same rules.
    void setUp(std::span<const Cell> moves);

    const Rules& rules() const { return m_rules; }
    int ply() const { return static_cast<int>(m_steps.size()); }
    Mark toMove() const { return moverAfter(ply()); }
    std::uint64_t key() const { return m_key; }
    /// The key that the position had at an earlier ply.
    std::uint64_t keyAt(int ply) const { return m_steps[ply - 1].key; }
    /// The move made this many plies ago, from 1, or noSpot.
    Spot recentMove(int age) const { return age <= ply() ? m_steps[ply() - age].move : noSpot; }

    const SpotSet& freeSpots() const { return m_free; }
    /// The free cells that share an open line with a mark.
    const SpotSet& activeSpots() const { return m_active; }
    const SpotSet& spots(Mark mark, Threat threat) const
    {
        return m_threats[static_cast<int>(mark)][threat];
    }
    CellShapes shapesAt(Spot spot) const { return m_spots[spot].shapes; }
    Shape shapeAt(Mark mark, Spot spot, int direction) const
    {
        return static_cast<Shape>(shapesAt(spot) >> (8 * direction + 4 * static_cast<int>(mark)) &
                                  15);
    }
    /// In how many directions a mark here would make an open three.
    int openThreesAt(Mark mark, Spot spot) const;
    /// Whether a mark that forces also makes a Three or better in another direction.
    bool buildsBeyondForcing(Mark mark, Spot spot) const;
    /// The winning cells that a mark on a free spot would make.
    void listWinsAfter(Mark mark, Spot spot, std::vector<Spot>& wins) const;

    /// What the move that led to this ply did to the active spots.
    std::span<const ShapeChange> changesOf(int ply) const;

    /// The spot must be free. A winning move is never played: it is seen in spots(mark, Wins).
    void play(Spot spot);
    void undo();

private:
    /// Counts of the kinds of shape on a spot, four bits each: X's in the low half, O's in the
    /// high.
    using Tally = std::uint32_t;

    struct SpotState {
        CellShapes shapes = 0;
        Tally tally = 0;
    };
    struct SavedSpot {
        Spot spot = noSpot;
        SpotState state;
    };
    struct Step {
        Spot move = noSpot;
        int firstChange = 0;
        std::uint64_t key = 0;
    };
    /// One row, column or diagonal: X's and O's cells, and those that are on the board.
    struct Track {
        std::array<std::uint64_t, 2> marks{};
        std::uint64_t cells = 0;
    };

    /// Each side's cells around a place on a track, as ShapeTable takes them.
    std::array<std::uint64_t, 2> around(const Track& track, int place) const;
    void toggleMark(Spot spot, Mark mark);
    void refresh(Spot spot, int direction);
    void change(Spot spot, SpotState state);
    void assign(Spot spot, SpotState state);

    Rules m_rules;
    ShapeTable m_table;
    std::array<std::array<Track, 2 * spotStride>, 4> m_tracks{};
    std::array<SpotState, spotCount> m_spots{};
    SpotSet m_free;
    SpotSet m_active;
    std::array<std::array<SpotSet, 4>, 2> m_threats;
    std::uint64_t m_key = 0;

    std::vector<Step> m_steps;
    std::vector<SavedSpot> m_saved;
    std::vector<ShapeChange> m_changes;
    int m_changeCount = 0;
};

} // namespace noughts
