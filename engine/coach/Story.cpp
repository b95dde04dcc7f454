#include "engine/coach/Story.h"

#include <cmath>
#include <numeric>

namespace noughts {
namespace {

/// Whether some other move might have done better.
bool wasOpenToBlame(const ReviewedMove& move)
{
    return move.isChecked && move.move != move.before.best && !move.before.looksHopeless();
}

/// A side that ends with a lead below this is losing.
constexpr double losingLead = -1.5;

/// By ply, the hope that a side lost with its move there, and never had again. A game that is
/// still about level has lost none: to lose a lead is not to lose the game.
std::vector<double> lastingLosses(const Review& review, const Game& game, Mark side)
{
    constexpr double aboutLevel = -0.45;
    std::vector<double> losses(review.moves.size());
    // The most that it had at any later time.
    double ceiling = 0;
    for (int ply = game.length() - 1; ply >= 0; --ply) {
        const ReviewedMove& move = review.moves[ply];
        const bool isOwn = game.moverAfter(ply) == side;
        const auto hope = [&](double lead) {
            return hopeOf(std::min(isOwn ? lead : -lead, aboutLevel));
        };
        ceiling = std::max(ceiling, hope(move.leadAfter));
        if (isOwn && wasOpenToBlame(move))
            losses[ply] = std::max(0.0, hope(move.before.lead()) - ceiling);
        ceiling = std::max(ceiling, hope(move.before.lead()));
    }
    return losses;
}

Mark loserOf(const Review& review, const Game& game)
{
    if (review.isFinished || review.moves.empty()) {
        const Mark winner = winnerOf(game.finalResult());
        return winner == Mark::None ? winner : opponent(winner);
    }
    const double lead = review.moves.back().leadAfter;
    const Mark mover = game.moverAfter(game.length() - 1);
    if (std::abs(lead) < -losingLead || !review.moves.back().isChecked)
        return Mark::None;
    return lead < 0 ? mover : opponent(mover);
}

/// The fewest moves in a row that hold most of what was lost.
Review::Slide steepestStretch(const std::vector<double>& losses, double total)
{
    constexpr double most = 0.8;
    const auto count = static_cast<int>(losses.size());
    Review::Slide shortest{0, count - 1};
    for (int first = 0; first < count; ++first) {
        double lost = 0;
        for (int last = first; last - first < shortest.last - shortest.first && last < count;
             ++last) {
            lost += losses[last];
            if (lost >= most * total)
                shortest = {first, last};
        }
    }
    return shortest;
}

void findTurningPoint(Review& review, const Game& game)
{
    constexpr double leastWorthTelling = 0.02;
    const std::vector<double> losses = lastingLosses(review, game, review.loser);
    const double total = std::reduce(losses.begin(), losses.end());
    if (total < leastWorthTelling)
        return;
    const auto steepest = static_cast<int>(std::ranges::max_element(losses) - losses.begin());
    if (review.moves[steepest].better())
        review.decidingMove = steepest;
    if (const Review::Slide stretch = steepestStretch(losses, total);
        2 * losses[steepest] < total && stretch.first < stretch.last)
        review.slide = stretch;
}

/// In a drawn game, the last win that was thrown away.
std::optional<int> lastBlunder(const Review& review)
{
    const auto found = std::ranges::find(review.moves.rbegin(), review.moves.rend(),
                                         ReviewedMove::Grade::Blunder, &ReviewedMove::grade);
    if (found == review.moves.rend() || !found->missesWin())
        return std::nullopt;
    return static_cast<int>(review.moves.rend() - found) - 1;
}

/// What it cost, and more for a fault that is easy to see and to avoid next time.
double usefulnessOf(const ReviewedMove& slip, bool decided)
{
    using enum ReviewedMove::Fault;
    double usefulness = hopeOf(slip.before.lead()) - hopeOf(slip.leadAfter) + (decided ? 0.3 : 0);
    if (slip.fault == IgnoredFour || slip.fault == Foul || slip.before.pliesLeft == 1)
        usefulness += 0.4;
    else if (slip.fault == IgnoredThree)
        usefulness += 0.3;
    else if (slip.fault == AllowedDoubleThreat)
        usefulness += 0.1;
    return usefulness;
}

std::vector<int> lessonsFor(const Review& review, const Game& game, Mark side)
{
    constexpr std::size_t mostLessons = 3;
    constexpr double worthOfRepeat = 0.5;
    std::vector<std::pair<double, int>> slips;
    for (int ply = 0; ply < game.length(); ++ply) {
        if (game.moverAfter(ply) == side && review.moves[ply].isSlip())
            slips.emplace_back(usefulnessOf(review.moves[ply], ply == review.decidingMove), ply);
    }
    std::vector<int> lessons;
    while (!slips.empty() && lessons.size() < mostLessons) {
        const auto best = std::ranges::max_element(slips);
        lessons.push_back(best->second);
        slips.erase(best);
        for (auto& [usefulness, ply] : slips) {
            if (review.moves[ply].fault == review.moves[lessons.back()].fault)
                usefulness *= worthOfRepeat;
        }
    }
    return lessons;
}

} // namespace

double hopeOf(double lead)
{
    constexpr double stretch = 1.25;
    return 1 / (1 + std::exp(-lead / stretch));
}

void tellStory(Review& review, const Game& game)
{
    review.isFinished = game.finalResult() != Result::Open;
    review.loser = loserOf(review, game);
    review.decidingMove.reset();
    review.slide.reset();
    if (review.loser != Mark::None)
        findTurningPoint(review, game);
    else if (review.isFinished)
        review.decidingMove = lastBlunder(review);
    review.lessons = {lessonsFor(review, game, Mark::X), lessonsFor(review, game, Mark::O)};
}

std::optional<int> costliestMove(const Review& review, const Game& game, Mark side)
{
    const std::vector<double> losses = lastingLosses(review, game, side);
    const auto costOf = [&](int ply) { return std::pair(losses[ply], review.moves[ply].cost()); };
    std::optional<int> costliest;
    for (int ply = 0; ply < game.length(); ++ply) {
        const ReviewedMove& move = review.moves[ply];
        if (game.moverAfter(ply) == side && wasOpenToBlame(move) && move.cost() > 0 &&
            (!costliest || costOf(ply) > costOf(*costliest)))
            costliest = ply;
    }
    return costliest;
}

} // namespace noughts
