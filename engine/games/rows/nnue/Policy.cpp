#include "engine/games/rows/nnue/Policy.h"

#include "engine/games/rows/nnue/Network.h"
#include "engine/search/RoughMath.h"

#include <numbers>

namespace noughts {
namespace {

/// The logarithm of the sum of their exponentials, to within a few hundredths. It adds whole
/// numbers, which a compiler may do in vectors.
float roughLogSumExp(std::span<const int> ratings)
{
    constexpr int lowest = -20 * static_cast<int>(Network::ratingUnit);
    constexpr float doublingsPerStep = std::numbers::log2e_v<float> / Network::ratingUnit;
    constexpr int doublingsOfOne = 20;

    const int highest = std::ranges::max(ratings);
    int total = 0;
    for (const int rating : ratings) {
        const auto steps = static_cast<float>(std::max(rating - highest, lowest));
        total += static_cast<int>(roughExp2(doublingsOfOne + doublingsPerStep * steps));
    }
    return static_cast<float>(highest) / Network::ratingUnit +
           std::numbers::ln2_v<float> * (roughLog2(static_cast<float>(total)) - doublingsOfOne);
}

} // namespace

void finishRating(const PatternBoard& board, const Nearness& nearness, std::span<const Spot> spots,
                  std::span<int> ratings, std::vector<RatedMove>& moves)
{
    const std::int32_t* toLast = nearness.to(board.recentMove(1), 1);
    const std::int32_t* toOwnLast = nearness.to(board.recentMove(2), 2);
    for (std::size_t index = 0; index < spots.size(); ++index) {
        const int place = Nearness::wide(spots[index]);
        ratings[index] += toLast[place] + toOwnLast[place];
    }
    const float certainty = roughLogSumExp(ratings.first(spots.size()));
    for (std::size_t index = 0; index < spots.size(); ++index)
        moves[index] = {spots[index],
                        certainty - static_cast<float>(ratings[index]) / Network::ratingUnit};
}

} // namespace noughts
