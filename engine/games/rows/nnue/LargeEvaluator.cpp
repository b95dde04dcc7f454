#include "engine/games/rows/nnue/LargeEvaluator.h"

#include "engine/search/RoughMath.h"

#include <functional>
#include <hwy/cache_control.h>
#include <numbers>

namespace noughts {
namespace {

auto cellAdderOf(const LargeNetwork& network, const SpotLayout& layout)
{
    return std::bind_front(kernels::addCellChanges, std::cref(network), std::cref(layout));
}

} // namespace

LargeEvaluator::LargeEvaluator(const WeightFile& weights, const PatternBoard& board)
    : m_network(LargeNetwork::shared(weights, board.rules())),
      m_board(board),
      m_layout(board.rules()),
      m_cellSum(board, cellAdderOf(*m_network, m_layout)),
      m_tracker(board),
      m_stars(board),
      m_windows(m_layout.geometry().windowCount(), m_network->windowBias),
      m_windowFollower(board),
      m_surroundingsFollowers{StoneFollower(board), StoneFollower(board)}
{
    board.freeSpots().forEach([&](Spot spot) {
        for (kernels::Surroundings& each : m_surroundings)
            each.sums[spot + kernels::Surroundings::margin] =
                m_network->movePlaces[m_layout.of(spot).place];
    });
}

void LargeEvaluator::prefetch(std::uint64_t key) const
{
    hwy::Prefetch(&m_verdicts[key % rememberedVerdicts]);
}

LargeEvaluator::Verdict LargeEvaluator::verdict()
{
    // Each deeper search meets most positions again.
    const Verdict& known = m_verdicts[m_board.key() % rememberedVerdicts];
    if (known.check != checkOf(m_board.key()))
        judge();
    return known;
}

void LargeEvaluator::judge()
{
    using architecture::activationUnit;
    m_windowFollower.follow([this](Spot stone, Mark mark, bool isAdded) {
        kernels::changeWindows(*m_network, m_layout.windowsOn(stone), mark, isAdded, m_windows);
    });
    const kernels::Sight sight{
        m_board,           m_cellSum.current(cellAdderOf(*m_network, m_layout)),
        m_windows,         m_tracker.segments(),
        m_stars.current(), m_board.forbiddenSpots()};
    const auto [logit, logDoubt] = kernels::judge(*m_network, m_layout, sight, m_activations);
    const int score = std::clamp(logit * scoreUnit / activationUnit, -highestScore, highestScore);
    const float doubt =
        roughExp2(std::numbers::log2e_v<float> *
                  std::clamp(static_cast<float>(logDoubt) / activationUnit, -4.0F, 2.0F));
    m_key = m_board.key();
    m_verdicts[*m_key % rememberedVerdicts] = {checkOf(*m_key), static_cast<std::int16_t>(score),
                                               static_cast<std::int16_t>(scoreUnit * doubt)};
}

void LargeEvaluator::rate(std::span<const Spot> spots, std::vector<RatedMove>& moves)
{
    moves.resize(spots.size());
    if (spots.empty())
        return;
    if (m_key != m_board.key())
        judge();
    const int mover = static_cast<int>(m_board.toMove());
    m_surroundingsFollowers[mover].follow([&](Spot stone, Mark mark, bool isAdded) {
        kernels::changeSurroundings(*m_network, stone, static_cast<int>(mark) ^ mover, isAdded,
                                    m_surroundings[mover]);
    });
    kernels::Ratings ratings;
    kernels::rateMoves(*m_network, m_layout, m_board, m_activations, m_surroundings[mover], spots,
                       ratings);
    kernels::finishRating(m_board, m_network->nearness, spots, ratings, moves);
}

} // namespace noughts
