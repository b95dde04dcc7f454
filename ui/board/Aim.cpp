#include "ui/board/Aim.h"

namespace noughts {
namespace {

/// With no move, they are those of the move that is to be replaced.
std::vector<Cell> destinationsOf(const BoardModel& model, std::optional<Cell> move)
{
    std::vector<Cell> centres;
    if (model.layout() != Layout::Regions || (!move && !model.guide().replacesLastMove))
        return centres;
    for (const Region& region :
         (move ? after(model.boardToPlay(), *move) : model.board()).regions()) {
        if (region.isPlayable)
            centres.push_back(region.centre);
    }
    return centres;
}

} // namespace

Aim::Aim(const BoardModel& model, std::optional<Cell> target, Mark ghost,
         const std::vector<Cell>& chosenLine)
    : line(chosenLine), isEngineLine(!chosenLine.empty())
{
    if (const auto note = model.values().find(target.value_or(passMove));
        line.empty() && note != model.values().end()) {
        isEngineLine = note->second.rank.has_value();
        line = note->second.line;
        line.insert(line.begin(), note->first);
    }
    // A hint says where its move leads, and the outline must agree.
    const auto hinted =
        model.guide().replacesLastMove ? std::nullopt : moveAt(model, model.pointer().move, ghost);
    destinations = destinationsOf(model, hinted ? hinted : moveAt(model, target, ghost));
}

std::optional<Cell> moveAt(const BoardModel& model, std::optional<Cell> cell, Mark ghost)
{
    const bool isMove = cell && *cell != passMove && ghost != Mark::None &&
                        !model.guide().allowsAnyCell && model.isInviting(*cell);
    return isMove ? cell : std::nullopt;
}

} // namespace noughts
