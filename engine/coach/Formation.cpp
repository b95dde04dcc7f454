#include "engine/coach/Formation.h"

#include "engine/coach/CoachMethods.h"

namespace noughts {

Formation Formation::of(const MarkRow& row)
{
    using enum Kind;
    constexpr std::array kinds{None, OpenTwo, BrokenThree, OpenThree, Four, OpenFour, Five};
    return {kinds.at(static_cast<int>(row.kind)), {row}};
}

Formation madeBy(const Board& board, Cell move)
{
    return move == passMove ? Formation{} : CoachMethods::of(board.rules()).madeBy(board, move);
}

Formation deniedBy(const Board& board, Cell move)
{
    return move == passMove ? Formation{} : CoachMethods::of(board.rules()).deniedBy(board, move);
}

MoveFacts factsOf(const Board& board, Cell move)
{
    if (move == passMove || board.foulAt(move))
        return {.move = move, .mover = board.toMove(), .isFoul = move != passMove};
    return CoachMethods::of(board.rules()).factsOf(board, move);
}

bool namesShapes(const Rules& rules)
{
    return CoachMethods::of(rules).namesShapes(rules);
}

} // namespace noughts
