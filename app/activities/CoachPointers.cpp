#include "app/activities/CoachPointers.h"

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

} // namespace

Pointer pointerFor(const Hint& hint, const Rules& rules)
{
    constexpr std::size_t longestLine = 15;
    const Continuation& win = hint.forcedWin;
    const bool isOwnWin = hint.assessment.verdict.value == Value::Win;
    const bool isNamed = namesShapes(rules) && win.kind != WinKind::Other;
    Pointer pointer;
    // On a small board the hint speaks of its own move alone.
    if (Naming::namesCells(rules) && !win.moves.empty() && (!isOwnWin || isNamed) &&
        !(isOwnWin && hint.facts.made.isDouble()))
        pointer = pointerFor(win, isNamed && !win.moves.front().made.isDouble() ? longestLine : 1);
    pointer.move = hint.move;
    const bool onlyBlocks = !Naming::namesCells(rules) && hint.reason == Hint::Reason::Blocks;
    if (pointer.line.empty())
        addStrokes(pointer, onlyBlocks ? hint.facts.blocked.rows : hint.rows);
    return pointer;
}

Pointer pointerFor(const ReviewedMove& move, const Board& board)
{
    if (!move.isSlip())
        return pointerFor(factsOf(board, move.move));
    Pointer pointer{move.better()};
    addStrokes(pointer, move.formation.rows);
    // Those lines meet on a cell that is still empty.
    if (move.fault == ReviewedMove::Fault::AllowedDoubleThreat && !move.evidence.moves.empty() &&
        move.evidence.moves.front().made.rows == move.formation.rows)
        pointer.line = pointerFor(move.evidence, 1).line;
    return pointer;
}

Pointer pointerWithoutAnswer(const ReviewedMove& move, const Board& board)
{
    // The rows of a win that was missed run through its cell.
    if (move.missesWin())
        return {};
    Pointer pointer = pointerFor(move, board);
    pointer.move.reset();
    std::erase_if(pointer.line,
                  [&](const ImaginedMove& reply) { return reply.cell == move.better(); });
    return pointer;
}

Pointer pointerFor(const MoveFacts& facts)
{
    Pointer pointer;
    if (facts.made.isThreat() || !facts.blocked.isThreat())
        addStrokes(pointer, facts.made.rows);
    if (pointer.strokes.empty() && facts.made.kind != Formation::Kind::Five)
        addStrokes(pointer, facts.blocked.rows);
    return pointer;
}

Pointer pointerFor(const Continuation& line, std::size_t plies)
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

} // namespace noughts
