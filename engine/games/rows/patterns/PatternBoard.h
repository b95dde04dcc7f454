#pragma once

#include "engine/games/rows/RowRules.h"
#include "engine/games/rows/patterns/SpotSet.h"
#include "engine/games/rows/patterns/Tally.h"

namespace noughts {

/// The shapes of one spot before and after a move. Once marked, it has none.
struct ShapeChange {
    Spot spot = noSpot;
    CellShapes before = 0;
    CellShapes after = 0;
    tally::Counts countsBefore = 0;
};

/// A position as the shapes on its free cells, kept up to date through play and undo.
class PatternBoard {
public:
    /// One row, column or diagonal, a bit for each cell. A cell off the board is set for both
    /// sides.
    struct Line {
        std::array<std::uint64_t, 2> marks{};
        /// The spot that bit 0 would be.
        Spot origin = 0;
        /// Differs from line to line. Its top two bits are the direction.
        std::uint8_t id = 0;
    };

    explicit PatternBoard(const RowRules& rules);

    /// Takes up a position under the same rules. Only the moves that differ are played.
    void setUp(std::span<const Cell> moves);

    const RowRules& rules() const { return m_rules; }
    int ply() const { return m_ply; }
    Mark toMove() const { return moverAfter(m_ply); }
    /// The Zobrist key.
    std::uint64_t key() const { return keyAt(m_ply); }
    /// The key that the position had at an earlier ply.
    std::uint64_t keyAt(int ply) const { return m_steps[ply].key; }
    /// The move made this many plies ago, from 1. It is noSpot for a pass, or before the first.
    Spot recentMove(int age) const { return m_steps[std::max(m_ply + 1 - age, 0)].move; }

    const SpotSet& freeSpots() const { return m_free; }
    /// The free cells that share an open line with a mark.
    const SpotSet& activeSpots() const { return m_withTrait[tally::activeTrait]; }
    const SpotSet& spots(Mark mark, Threat threat) const
    {
        return m_withTrait[tally::traitOf(mark, threat)];
    }
    CellShapes shapesAt(Spot spot) const { return m_shapes[spot]; }
    Shape shapeAt(Mark mark, Spot spot, int direction) const
    {
        return static_cast<Shape>(shapesAt(spot) >> (8 * direction + 4 * static_cast<int>(mark)) &
                                  15);
    }
    Line lineThrough(Spot spot, int direction) const;
    /// Whether a mark there would make an OpenThree or better.
    bool makesThreat(Mark mark, Spot spot) const
    {
        return countShapes(mark, spot, Shape::OpenThree) > 0;
    }
    /// Whether a mark that forces also makes a Three or better in another direction.
    bool buildsBeyondForcing(Mark mark, Spot spot) const;
    /// The winning cells that a mark on a free spot would make.
    void listWinsAfter(Mark mark, Spot spot, std::vector<Spot>& wins) const;

    /// The spots on which the other side's mark would take this threat from a spot that has it.
    void listStops(Mark mark, Spot spot, Threat threat, std::vector<Spot>& stops) const;

    /// Whether renju forbids X a free spot, as it is or once O has marked another.
    bool isForbidden(Spot spot, Spot takenByO = noSpot) const;
    /// All the spots that renju forbids X, whoever is to move.
    SpotSet forbiddenSpots() const;
    /// Whether the side to move may mark a free spot.
    bool isAllowed(Spot spot) const
    {
        return !m_rules.isRenju() || toMove() == Mark::O || !isForbidden(spot);
    }
    /// Appends those of the spots that are allowed.
    void listAllowed(const SpotSet& spots, std::vector<Spot>& moves) const;
    /// The directions in which a mark would make one of these shapes, or a better one.
    int countShapes(Mark mark, Spot spot, Shape least) const
    {
        // Those shapes, and no others, carry out of their four bits. The product sums the carries.
        constexpr CellShapes eachDirection = 0x01010101;
        const CellShapes own = shapesAt(spot) >> 4 * static_cast<int>(mark) & 15 * eachDirection;
        const CellShapes carries =
            (own + (16 - static_cast<int>(least)) * eachDirection) >> 4 & eachDirection;
        return static_cast<int>(carries * eachDirection >> 24);
    }

    /// What the move that led to this ply did to the free spots.
    std::span<const ShapeChange> changesOf(int ply) const
    {
        return {&m_changes[m_steps[ply - 1].changes], &m_changes[m_steps[ply].changes]};
    }

    /// The spot must be free. A winning move is never played: it is seen in spots(mark, Wins).
    void play(Spot spot);
    void pass();
    void undo();

private:
    /// The traits that a spot gained or lost.
    struct Flip {
        Spot spot = noSpot;
        tally::Traits traits = 0;
    };
    struct LogEnds {
        ShapeChange* change = nullptr;
        Flip* flip = nullptr;
    };
    /// A move, the key after it, and how far the logs reach with it.
    struct Step {
        Spot move = noSpot;
        int changes = 0;
        int flips = 0;
        int overlines = 0;
        std::uint64_t key = 0;
    };
    /// One row, column or diagonal: X's cells, then O's. It starts a reach before the board, so
    /// that shifted by a cell's place, it is the cell's surroundings as ShapeTable takes them.
    using Track = std::array<std::uint64_t, 2>;

    /// A mark that is only imagined, and those imagined before it.
    struct Imagined {
        Spot spot = noSpot;
        Mark mark = Mark::X;
        const Imagined* earlier = nullptr;
    };
    /// What an X on a free spot would be.
    enum class Standing { Allowed, Five, Foul };

    Track around(Spot spot, int direction) const;
    Track around(Spot spot, int direction, const Imagined* imagined) const;
    Standing standingOf(Spot spot, const Imagined* imagined) const;
    /// Adds the spots in line with X's new mark on which another would make an overline.
    void logOverlines(Spot spot, Step& step);
    void toggleMark(Spot spot, Mark mark);
    template <int direction>
    void refresh(Spot spot, LogEnds& ends);
    void change(Spot spot, CellShapes after, tally::Counts counts, LogEnds& ends);
    void applyFlips(int first, int end);

    RowRules m_rules;
    ShapeTable m_table;
    std::array<std::array<Track, 2 * spotStride>, 4> m_tracks{};
    std::array<CellShapes, spotCount> m_shapes{};
    /// The tally of each spot's shapes.
    std::array<tally::Counts, spotCount> m_counts{};
    SpotSet m_free;
    std::array<SpotSet, tally::traitCount> m_withTrait;

    int m_ply = 0;
    /// By ply. The first stands for the empty board.
    std::vector<Step> m_steps;
    std::vector<ShapeChange> m_changes;
    std::vector<Flip> m_flips;
    /// In renju, since no shape shows an overline. Some may have been marked since.
    std::vector<Spot> m_overlines;
};

} // namespace noughts
