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

void Moods::show(Scorecard& cards, const Table& table)
{
    for (Scorecard::Entry& seat : cards.seats) {
        if (seat.face.character)
            seat.face.mood = of(seat.mark, table);
    }
}

Mood Moods::of(Mark side, const Table& table)
{
    if (table.ending().isOver())
        return table.ending().loser() == side ? Mood::Impressed : Mood::Pleased;
    if (isGasping(side, table.board()))
        return Mood::Gasping;
    const bool isThinking =
        table.state() == Table::State::Thinking && table.contest().actor() == side;
    return isThinking ? Mood::Thinking : Mood::Calm;
}

bool Moods::isGasping(Mark side, const Board& board)
{
    if (board != m_board) {
        m_board = board;
        m_gasping.clear();
    }
    const auto [known, isNew] = m_gasping.try_emplace(side);
    if (isNew) {
        // The gasp outlasts its own move, which comes too soon for it to be seen.
        Board faced = board;
        if (faced.toMove() != side && faced.ply() > 0)
            faced.takeBack();
        known->second = faced.toMove() == side && isTrapped(faced);
    }
    return known->second;
}

} // namespace noughts
