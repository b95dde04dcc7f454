#pragma once

#include "app/trainer/rows/Lesson.h"
#include "app/trainer/rows/Weights.h"
#include "engine/games/rows/nnue/Geometry.h"

namespace noughts::trainer {

/// The part of the large network that looks at the board, in floats and with its gradients.
/// LargeKernels.cpp is its twin in the engine. A lesson takes pool(), then rate(), and to be
/// learned backToQueries() and backward().
class Trunk {
public:
    /// The views of the pooled sums.
    enum Sum { Cells, Windows, OwnSegments, OtherSegments, Gaps, Regions };
    /// The views of the queries.
    enum Query { ForMove, ForGap, ForRegion };
    using Pooled = Views<architecture::pooled>;
    using Queries = Views<architecture::queries>;

    /// Both must outlive it. The gradient is not whole until it is destroyed.
    Trunk(const Weights& weights, Weights& gradient);

    /// The lesson must last until the next call. It is seen through the symmetry.
    Pooled pool(const Lesson& lesson, Symmetry symmetry);
    /// Minus the logarithm of the best move's chance, or 0 where there is none.
    float rate(const Queries& queries);
    /// The gradient of that surprise, times `share`, by the queries.
    Queries backToQueries(const Queries& queries, float share);
    /// Adds the gradient of the rest of the loss to it, and passes both back to the weights.
    void backward(const Queries& queries, Pooled byPooled);

private:
    /// What goes into an activation function, and what comes out.
    struct Unit {
        View sum;
        View features;
    };

    Cell turned(int column, int row) const;
    /// Calls `visit` with the rows of weights that make up a segment's sum.
    template <typename Tables, typename Visit>
    void forEachTermOf(Tables& tables, const Lesson::OwnedSegment& segment, Visit visit) const;
    template <typename Visit>
    void forEachStoneInWindow(Visit visit) const;
    /// Calls `visit` with each move that has a stone round it, and with that stone's weights.
    template <typename Tables, typename Visit>
    void forEachStoneRoundMove(Tables& tables, Visit visit) const;

    View poolCells();
    View poolWindows();
    void poolSegments(Pooled& pooled);
    View poolGaps();
    View poolRegions();
    void sumMoves();
    void backToCells(const View& byPooled);
    void backToWindows(const View& byPooled);
    void backToSegments(const Pooled& byPooled);
    void backToGaps(const View& query, const View& byPooled);
    void backToRegions(const View& query, const View& byPooled);

    std::array<Layer<1>, 2> m_messages;
    StarLayer m_stars;
    Layer<1> m_region;
    const Weights& m_weights;
    Weights& m_gradient;

    Pooled m_pooled{};
    const Lesson* m_lesson = nullptr;
    int m_role = 0;
    Symmetry m_symmetry;
    Geometry m_geometry{1, 1};
    /// These three are by cell. The moves have a spare at the end.
    std::vector<View> m_cellSums;
    std::vector<View> m_moveSums;
    std::vector<int> m_regionsOfMoves;
    /// The move on each spot, with a margin round the board. Elsewhere it is the spare one.
    std::array<std::int16_t, spotStride * spotStride> m_movesBySpot{};
    std::vector<View> m_windowSums;
    std::vector<Unit> m_segments;
    /// Their sums, until poolGaps() makes features of them.
    std::vector<View> m_gaps;
    std::vector<View> m_byGapSums;
    std::vector<View> m_tiles;
    std::vector<View> m_byTiles;
    std::vector<Unit> m_regions;
    std::vector<View> m_regionInputs;
    /// By cell and by region. rate() leaves each move's chance, and backToQueries() the gradients.
    std::vector<float> m_ratings;
    std::vector<float> m_regionRatings;
};

} // namespace noughts::trainer
