#include "app/activities/CoachPointers.h"

#include "engine/coach/ForbiddenBlock.h"
#include "ui/words/Naming.h"

namespace noughts {
namespace {

void addStrokes(Pointer& pointer, const std::vector<MarkRow>& rows)
{
    for (const MarkRow& row : rows) {
        // A whole line is drawn by the board itself.
        if (row.kind != MarkRow::Kind::Five || pointer.move || !pointer.line.empty())
            pointer.strokes.push_back({row.span, row.mark});
    }
}

Pointer lineOf(const Continuation& line, std::size_t plies)
{
    Pointer pointer;
    for (const MoveFacts& move : std::span(line.moves).first(std::min(plies, line.moves.size())))
        pointer.line.push_back({move.move, move.mover});
    if (!line.moves.empty()) {
        const MoveFacts& first = line.moves.front();
        addStrokes(pointer, (first.made.isThreat() ? first.made : first.blocked).rows);
    }
    return pointer;
}

std::optional<Foul> foulForcedBy(const MoveFacts& facts, const Board& board)
{
    return facts.made.kind == Formation::Kind::ForcedFoul ? forbiddenBlock(after(board, facts.move))
                                                          : std::nullopt;
}

bool leadsTo(const Stroke& stroke, Cell cell)
{
    return cell == stroke.span.before() || cell == stroke.span.beyond() ||
           std::ranges::count(stroke.span.cells(), cell) > 0;
}

} // namespace

Pointer pointerFor(const Hint& hint, const Board& board)
{
    constexpr std::size_t longestLine = 15;
    const Rules& rules = board.rules();
    const Continuation& win = hint.forcedWin;
    const bool isOwnWin = hint.assessment.verdict.value == Value::Win;
    const bool isNamed = namesShapes(rules) && win.kind != WinKind::Other;
    Pointer pointer;
    // On a small board the hint speaks of its own move alone.
    if (Naming::namesCells(rules) && !win.moves.empty() && (!isOwnWin || isNamed) &&
        !(isOwnWin && hint.facts.made.isDouble()))
        pointer = lineOf(win, isNamed && !win.moves.front().made.isDouble() ? longestLine : 1);
    pointer.move = hint.move;
    pointer.foul = hint.reason == Hint::Reason::CannotBlock ? forbiddenBlock(board)
                                                            : foulForcedBy(hint.facts, board);
    const bool onlyBlocks = !Naming::namesCells(rules) && hint.reason == Hint::Reason::Blocks;
    if (pointer.line.empty())
        addStrokes(pointer, onlyBlocks ? hint.facts.blocked.rows : hint.rows);
    return pointer;
}

Pointer pointerFor(const ReviewedMove& move, const Board& board)
{
    if (!move.isSlip())
        return pointerFor(factsOf(board, move.move), board);
    Pointer pointer{move.better()};
    addStrokes(pointer, move.formation.rows);
    // Those lines meet on a cell that is still empty.
    if (move.fault == ReviewedMove::Fault::AllowedDoubleThreat && !move.evidence.moves.empty() &&
        move.evidence.moves.front().made.rows == move.formation.rows) {
        pointer.line = lineOf(move.evidence, 1).line;
        pointer.foul = foulForcedBy(move.evidence.moves.front(), after(board, move.move));
    } else if (const auto better = move.better(); better && move.missesWin()) {
        pointer.foul = foulForcedBy(factsOf(board, *better), board);
    }
    return pointer;
}

Pointer pointerWithoutAnswer(const ReviewedMove& move, const Board& board)
{
    // The rows of a win that was missed run through its cell, and a threat shows where to block.
    using enum ReviewedMove::Fault;
    const auto better = move.better();
    if (!better || move.missesWin() || move.fault == IgnoredFour || move.fault == IgnoredThree)
        return {};
    Pointer pointer = pointerFor(move, board);
    pointer.move.reset();
    const bool givesItAway = std::ranges::count(pointer.line, *better, &ImaginedMove::cell) > 0 ||
                             std::ranges::any_of(pointer.strokes, [&](const Stroke& stroke) {
                                 return leadsTo(stroke, *better);
                             });
    return givesItAway ? Pointer() : pointer;
}

Pointer pointerFor(const MoveFacts& facts, const Board& board)
{
    Pointer pointer{.foul = foulForcedBy(facts, board)};
    if (facts.made.isThreat() || !facts.blocked.isThreat())
        addStrokes(pointer, facts.made.rows);
    if (pointer.strokes.empty() && facts.made.kind != Formation::Kind::Five)
        addStrokes(pointer, facts.blocked.rows);
    return pointer;
}

Pointer pointerFor(const Continuation& line, std::size_t plies, const Board& board)
{
    Pointer pointer = lineOf(line, plies);
    if (!line.moves.empty())
        pointer.foul = foulForcedBy(line.moves.front(), board);
    return pointer;
}

} // namespace noughts
