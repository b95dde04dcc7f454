#include "app/paper/SheetMaker.h"

#include "app/paper/Diagrams.h"
#include "app/wording/CoachWords.h"
#include "app/wording/GameWords.h"
#include "app/wording/Sentences.h"
#include "engine/coach/ForbiddenBlock.h"
#include "ui/words/GameChoice.h"

namespace noughts {
namespace {

/// Only the moves that are played on from here get numbers.
Diagram diagramFrom(const Board& board, const QString& caption)
{
    Diagram diagram = diagramOf(board);
    diagram.caption = caption;
    diagram.firstNumbered = board.ply() + 1;
    return diagram;
}

} // namespace

ProblemSheet::Entry SheetMaker::entryFor(const Problem& problem, int number, Budget& budget)
{
    const Board& board = problem.game.board();
    const std::optional<Puzzle> puzzle = puzzleOf(problem, m_judge, budget);
    // The way to win is for the file's comment to say.
    const QString task =
        (puzzle && puzzle->asksForWin() ? CoachWords::tr("%1 to play and win.") : tr("%1 to play."))
            .arg(GameWords::mark(board.toMove(), board.rules()));
    ProblemSheet::Entry entry{number, diagramFrom(board, sentences({task, problem.comment})),
                              puzzle ? solutionOf(*puzzle)
                                     : diagramFrom(board, tr("No win was found."))};
    entry.problem.labels = problem.labels;
    return entry;
}

void SheetMaker::makePuzzles(const Wish& wish, int count, const Limits& limits,
                             const std::stop_token& stop,
                             const std::function<void(const ProblemSheet::Entry&)>& take)
{
    constexpr int mostMissesInARow = 3;
    for (int misses = 0;
         std::ssize(m_made) < count && misses < mostMissesInARow && !stop.stop_requested();) {
        Budget budget(limits, stop);
        const auto entry = newEntry(wish, budget);
        misses = entry ? 0 : misses + 1;
        if (entry)
            take(*entry);
    }
}

std::optional<ProblemSheet::Entry> SheetMaker::newEntry(const Wish& wish, Budget& budget)
{
    // A small board has few puzzles of any one rating, so each try strays further from it.
    constexpr int mostTries = 12;
    constexpr int stray = 30;
    for (int tries = 1; tries <= mostTries && !budget.isExhausted(); ++tries) {
        const PuzzleWish close{
            wish.rating - stray * tries + randomBelow(2 * stray * tries, m_random),
            wish.theme.value_or(pickAny(themesFor(wish.rules, wish.rating), m_random)),
            wish.theme.has_value(),
            std::nullopt,
            {m_made.begin(), m_made.end()}};
        const auto puzzle = budget.within(0.5, Budget::anyNodes, [&] {
            return findPuzzle(wish.rules, close, m_judge, budget, m_random);
        });
        if (!puzzle)
            continue;
        const Board& board = puzzle->game.board();
        if (m_made.insert(board.canonicalKey(wish.rules.symmetries())).second) {
            return ProblemSheet::Entry{static_cast<int>(m_made.size()),
                                       diagramFrom(board, CoachWords::task(*puzzle)),
                                       solutionOf(*puzzle)};
        }
    }
    return std::nullopt;
}

Diagram SheetMaker::solutionOf(const Puzzle& puzzle)
{
    Diagram diagram = diagramFrom(puzzle.game.board(), {});
    QStringList moves;
    QString ending;
    for (const MoveFacts& facts : puzzle.solution.moves) {
        std::ignore = diagram.board.play(facts.move);
        moves << GameWords::move(facts.move);
        if (facts.made.kind != Formation::Kind::ForcedFoul)
            continue;
        if (const auto block = forbiddenBlock(diagram.board)) {
            diagram.labels[block->cell] = "×";
            ending = tr("The block on %1 is forbidden.").arg(GameWords::cell(block->cell));
            break;
        }
    }
    diagram.caption = sentences({moves.join(u' ') + (ending.isEmpty() ? "" : "."), ending});
    return diagram;
}

QString SheetMaker::usualTitle(const Rules& rules)
{
    return tr("Problems: %1").arg(GameChoice::of(rules).name);
}

QString SheetMaker::solutionsTitle(const QString& title)
{
    return title.isEmpty() ? tr("Solutions") : tr("Solutions") + " · " + title;
}

QString SheetMaker::shortfall(const ProblemSheet& sheet, int wanted)
{
    if (sheet.entries.size() < wanted)
        return tr("Only %1 of %2 puzzles were found.").arg(sheet.entries.size()).arg(wanted);
    QStringList unsolved;
    for (const ProblemSheet::Entry& entry : sheet.entries) {
        if (entry.solution.board == entry.problem.board)
            unsolved << QString::number(entry.number);
    }
    return unsolved.isEmpty()
               ? QString()
               : tr("These problems have no solution on the sheet: %1.").arg(unsolved.join(", "));
}

} // namespace noughts
