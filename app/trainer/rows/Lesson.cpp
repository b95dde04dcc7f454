#include "app/trainer/rows/Lesson.h"

#include "engine/games/rows/nnue/Geometry.h"
#include "engine/games/rows/nnue/Nearness.h"
#include "engine/games/rows/patterns/Tactics.h"

#include <list>

namespace noughts::trainer {
namespace {

/// False where the search settles the position without the network.
bool listRatedMoves(const PatternBoard& board, std::vector<Spot>& moves)
{
    if (winOnSight(board) || !board.spots(opponent(board.toMove()), Threat::Wins).isEmpty())
        return false;
    listMoves(board, moves);
    // In caro a defence may lie off the open lines, where a lesson has no cell.
    std::erase_if(moves, [&](Spot move) { return !board.activeSpots().contains(move); });
    return !moves.empty();
}

std::vector<Lesson::Stone> stonesOf(const PatternBoard& board)
{
    std::vector<Lesson::Stone> stones;
    stones.reserve(board.ply());
    for (int age = 1; age <= board.ply(); ++age) {
        if (const Spot spot = board.recentMove(age); spot != noSpot)
            stones.push_back({static_cast<std::uint8_t>(cellOfSpot(spot).column),
                              static_cast<std::uint8_t>(cellOfSpot(spot).row),
                              static_cast<std::uint8_t>(age % 2)});
    }
    return stones;
}

Lesson::ActiveCell activeCellOf(const PatternBoard& board, const Geometry& geometry, Spot spot)
{
    const Cell cell = cellOfSpot(spot);
    const auto distanceTo = [&](int age) {
        return static_cast<std::uint32_t>(Nearness::distanceClass(spot, board.recentMove(age)));
    };
    return {asSeenBy(board.toMove(), board.shapesAt(spot)),
            static_cast<std::uint32_t>(cell.column),
            static_cast<std::uint32_t>(cell.row),
            static_cast<std::uint32_t>(geometry.placeOf(cell)),
            distanceTo(1),
            distanceTo(2)};
}

Lesson lessonOf(const PatternBoard& board, std::span<const Segment> segments,
                std::span<const Star> stars, std::span<const Spot> moves, Spot best)
{
    const RowRules& rules = board.rules();
    const Geometry geometry(rules);
    Lesson lesson{roleOf(rules, board.toMove()), rules.width(), rules.height()};
    std::array<std::int16_t, spotCount> indices{};
    indices.fill(-1);
    const auto indexOf = [&](Spot spot) {
        if (indices[spot] < 0) {
            indices[spot] = static_cast<std::int16_t>(lesson.cells.size());
            lesson.cells.push_back(activeCellOf(board, geometry, spot));
        }
        return static_cast<std::uint16_t>(indices[spot]);
    };

    lesson.segments.reserve(segments.size());
    for (const Segment& segment : segments) {
        const auto [first, second, third] = segment.gaps;
        lesson.segments.push_back(
            {{indexOf(first), indexOf(second), indexOf(third == noSpot ? second : third)},
             static_cast<std::uint8_t>(segment.gapCount()),
             static_cast<std::uint8_t>(segment.direction()),
             static_cast<std::uint8_t>(segment.owner ^ static_cast<int>(board.toMove()))});
    }
    lesson.stars.reserve(lesson.cells.size());
    for (const Lesson::ActiveCell gap : lesson.cells)
        lesson.stars.push_back(starSeenBy(board.toMove(), stars[gap.spot()]));
    board.forbiddenSpots().forEach([&](Spot spot) {
        if (indices[spot] >= 0)
            lesson.cells[indices[spot]].isForbidden = 1;
    });
    board.activeSpots().forEach(indexOf);
    lesson.cells.shrink_to_fit();
    lesson.stones = stonesOf(board);
    for (const Spot move : moves) {
        lesson.cells[indices[move]].isMove = 1;
        if (move == best)
            lesson.best = indices[move];
    }
    return lesson;
}

} // namespace

void forEachGame(std::string_view lines,
                 const std::function<void(const PracticeGame&, PatternBoard&)>& visit)
{
    std::list<PatternBoard> boards;
    while (!lines.empty()) {
        const std::string line(lines.substr(0, std::min(lines.find('\n'), lines.size() - 1) + 1));
        lines.remove_prefix(line.size());
        if (line.find_first_not_of(" \r\n") == std::string::npos)
            continue;
        const PracticeGame practice = PracticeGame::fromText(line);
        const Rules& rules = practice.game.rules();
        if (!isRowGame(rules) || rules.winLength() != 5 || !practice.isPlain())
            throw std::invalid_argument("this is not five in a row from an empty board: " +
                                        line.substr(0, 60));
        const auto found = std::ranges::find(boards, rules, &PatternBoard::rules);
        visit(practice, found == boards.end() ? boards.emplace_back(rules) : *found);
    }
}

void forEachLesson(const PracticeGame& practice, PatternBoard& board,
                   const std::function<void(Lesson)>& visit)
{
    constexpr float hindsight = 0.75F;
    const std::vector<float> values = practice.values(hindsight);
    SegmentTracker tracker(board);
    StarFollower stars(board);
    std::vector<Spot> moves;
    for (std::size_t index = 0; index < values.size(); ++index) {
        board.setUp(std::span(practice.game.moves()).first(practice.openingLength + index));
        if (!listRatedMoves(board, moves))
            continue;
        const auto [move, score, pliesToEnd] = practice.opinions[index];
        const bool isToLearn = move != passMove && score >= -PracticeGame::highestGuess;
        Lesson lesson = lessonOf(board, tracker.segments(), stars.current(), moves,
                                 isToLearn ? spotOf(move) : noSpot);
        lesson.value = values[index];
        visit(std::move(lesson));
    }
}

} // namespace noughts::trainer
