#include "app/trainer/Lesson.h"

#include "engine/search/patterns/Tactics.h"

#include <cmath>

namespace noughts {
namespace {

std::optional<Lesson> lessonOf(const PatternBoard& board, const Minimax::Opinion& opinion,
                               float expectation)
{
    const Mark own = board.toMove();
    if (winOnSight(board) || !board.spots(opponent(own), Threat::Wins).isEmpty())
        return std::nullopt;
    std::vector<Spot> defences;
    const bool isThreatened = listDefences(board, defences);
    if (isThreatened && defences.empty())
        return std::nullopt;

    Lesson lesson{.cells = {}, .expectation = expectation};
    board.activeSpots().forEach([&](Spot spot) {
        if (spot == spotOf(opinion.move) && opinion.score > -AlphaBeta::leastWin)
            lesson.best = static_cast<int>(lesson.cells.size());
        const CellShapes shapes = board.shapesAt(spot);
        const auto distanceTo = [&](int age) {
            return static_cast<std::uint8_t>(Network::distanceClass(spot, board.recentMove(age)));
        };
        lesson.cells.push_back(
            {own == Mark::X ? shapes : (shapes & 0x0F0F0F0F) << 4 | (shapes >> 4 & 0x0F0F0F0F),
             {distanceTo(1), distanceTo(2)},
             !isThreatened || std::ranges::find(defences, spot) != defences.end()});
    });
    lesson.cells.shrink_to_fit();
    return lesson;
}

} // namespace

void addLessons(const PracticeGame& practice, std::vector<Lesson>& lessons)
{
    // How much of a position's target comes from what happened next, rather than from its own
    // search.
    constexpr float hindsight = 0.75F;

    const Game& game = practice.game;
    PatternBoard board(game.rules());
    board.setUp(game.moves());
    std::optional<float> later;
    for (int ply = game.length() - 1; ply >= practice.openingLength; --ply) {
        board.undo();
        const Minimax::Opinion& opinion = practice.opinions[ply - practice.openingLength];
        float expectation =
            1 / (1 + std::exp(-std::clamp(static_cast<float>(opinion.score) / Evaluator::scoreUnit,
                                          -20.0F, 20.0F)));
        if (later && game.moves()[ply] == opinion.move &&
            std::abs(opinion.score) < AlphaBeta::leastWin)
            expectation += hindsight * (1 - *later - expectation);
        later = expectation;
        if (auto lesson = lessonOf(board, opinion, expectation))
            lessons.push_back(std::move(*lesson));
    }
}

} // namespace noughts
