#include "engine/games/rows/nnue/CellFeatures.h"

#include "engine/games/rows/nnue/Kernels.h"

namespace noughts {

FeatureSum::FeatureSum(const CellEmbeddings& embeddings, const PatternBoard& board)
    : m_embeddings(embeddings), m_board(board), m_sums(board.rules().mostPlies() + 1)
{
    Totals& totals = m_sums.front().totals;
    board.activeSpots().forEach(
        [&](Spot spot) { add(std::array{ShapeChange{0, board.shapesAt(spot)}}, totals, totals); });
}

void FeatureSum::add(std::span<const ShapeChange> changes, const Totals& before,
                     Totals& after) const
{
    static constexpr CellFeatures none{};
    CellFeatures difference;
    kernels::sumChanges(m_embeddings, changes, none, difference);
    // Into a copy, which cannot overlap the others, so that the compiler adds in vectors.
    Totals sum = before;
    for (std::size_t feature = 0; feature < sum.size(); ++feature)
        sum[feature] += difference[feature];
    after = sum;
}

const FeatureSum::Totals& FeatureSum::current()
{
    int ply = m_board.ply();
    while (ply > 0 && m_sums[ply].key != m_board.keyAt(ply))
        --ply;
    for (++ply; ply <= m_board.ply(); ++ply) {
        add(m_board.changesOf(ply), m_sums[ply - 1].totals, m_sums[ply].totals);
        m_sums[ply].key = m_board.keyAt(ply);
    }
    return m_sums[m_board.ply()].totals;
}

} // namespace noughts
