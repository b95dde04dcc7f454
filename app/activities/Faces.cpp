#include "app/activities/Faces.h"

#include "app/wording/GameWords.h"
#include "engine/search/Glance.h"
#include "ui/words/CharacterWords.h"
#include "ui/words/Naming.h"

namespace noughts {
namespace {

/// Whatever the side to move does, it loses by the next move.
bool isTrapped(const Board& board)
{
    if (board.isOver() || board.mustPass())
        return false;
    const auto glance = Glance::at(board);
    if (!glance->wins().empty())
        return false;
    if (glance->losses().size() == board.allowedCells().size())
        return true;
    const std::vector<Cell> blocks = glance->blocks();
    return !blocks.empty() && std::ranges::all_of(blocks, [&](Cell block) {
        Board next = board;
        return next.play(block) || (!next.isOver() && !Glance::at(next)->wins().empty());
    });
}

} // namespace

Face faceOf(const Participant& player, Mark side, const Terms& terms)
{
    if (player.level && Naming::hasFaces(terms) && CharacterWords::exists(*player.level))
        return {.character = player.level, .side = side};
    return {.name = player.isComputer() ? GameWords::name({player, {}}, Mark::X, terms)
                                        : player.givenName(),
            .side = side};
}

Mood moodOf(Mark side, const Table& table)
{
    if (table.ending().isOver())
        return table.ending().loser() == side ? Mood::Impressed : Mood::Pleased;
    // The gasp outlasts its own move, which comes too soon for it to be seen.
    Game game = table.game();
    if (game.board().toMove() != side && game.cursor() > 0)
        game.undo();
    if (game.board().toMove() == side && isTrapped(game.board()))
        return Mood::Gasping;
    const bool isThinking =
        table.state() == Table::State::Thinking && table.contest().actor() == side;
    return isThinking ? Mood::Thinking : Mood::Calm;
}

} // namespace noughts
