#include "ui/board/MovePreview.h"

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

MovePreview previewAt(const BoardModel& model, std::optional<Cell> target, Mark ghost,
                      const std::vector<Cell>& chosenLine)
{
    MovePreview preview{chosenLine, !chosenLine.empty()};
    if (const auto note = model.values().find(target.value_or(passMove));
        chosenLine.empty() && note != model.values().end()) {
        preview = {note->second.line, note->second.rank.has_value()};
        preview.line.insert(preview.line.begin(), note->first);
    }
    // A hint says where its move leads, and the outline must agree.
    const auto hinted =
        model.guide().replacesLastMove ? std::nullopt : moveAt(model, model.pointer().move, ghost);
    preview.destinations = destinationsOf(model, hinted ? hinted : moveAt(model, target, ghost));
    return preview;
}

std::optional<Cell> moveAt(const BoardModel& model, std::optional<Cell> cell, Mark ghost)
{
    const bool isMove = cell && *cell != passMove && ghost != Mark::None &&
                        !model.guide().allowsAnyCell && model.isInviting(*cell);
    return isMove ? cell : std::nullopt;
}

} // namespace noughts
