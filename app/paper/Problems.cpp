#include "app/paper/Problems.h"

#include "app/wording/ProblemWords.h"
#include "app/wording/UserError.h"

namespace noughts {
namespace {

/// Some collections are one tree, with a set-up at the start of each branch.
std::vector<GameTree::Node> problemStarts(const GameTree& tree)
{
    std::vector<GameTree::Node> starts = tree.children(GameTree::root);
    std::erase_if(starts, [&](GameTree::Node node) { return !tree.notes(node).change; });
    return starts.empty() ? std::vector{GameTree::root} : starts;
}

void addProblems(const TreeRecord& whole, int index, std::vector<Problem>& all)
{
    constexpr int longestComment = 300;
    for (const GameTree::Node start : problemStarts(whole.tree)) {
        GameTree::Line line = whole.tree.lineThrough(start, whole.rules());
        Game& game = line.game;
        // A set-up that could have been played has been read as moves.
        const int placed = game.setup().marks.empty() ? whole.setUpMoves : 0;
        const bool isSetUp = placed > 0 || !game.setup().marks.empty();
        game.seek(isSetUp ? std::min(placed, game.length()) : game.length());
        if (game.board().isOver() || game.board().markCount() == 0 ||
            (!isSetUp && line.refused != GameTree::none))
            continue;
        const std::span solution = game.moves().subspan(game.cursor());
        const GameTree::Notes& notes = whole.tree.notes(line.atCursor());
        all.push_back(
            {game, std::vector<Cell>(solution.begin(), solution.end()),
             ProblemWords::oneLine(QString::fromStdString(notes.comment)).left(longestComment),
             labelsOf(notes), index});
        all.back().game.truncate();
    }
}

} // namespace

std::vector<Problem> Problems::of(const GameSource& source, const std::optional<Rules>& rules)
{
    if (source.count() > mostGames)
        throw UserError(tr("A file of problems may hold at most %1 games.").arg(mostGames));
    std::vector<Problem> all;
    QString trouble;
    for (int index = 0; index < source.count(); ++index) {
        try {
            addProblems(source.read(index, rules), index, all);
        } catch (const UserError& error) {
            trouble = error.message();
        }
    }
    if (all.empty()) {
        throw UserError(trouble.isEmpty() ? tr("The file has no problems. A problem is a set-up, "
                                               "or a game that is not over.")
                                          : trouble);
    }
    return all;
}

QString Problems::leftOut(const GameSource& source, const std::vector<Problem>& problems)
{
    QSet<int> used;
    for (const Problem& problem : problems)
        used << problem.index;
    const auto count = static_cast<int>(source.count() - used.size());
    return count == 0 ? QString()
                      : tr("Games that are over, empty or damaged were left out: %1.").arg(count);
}

std::optional<Puzzle> puzzleOf(const Problem& problem, Judge& judge, Budget& budget)
{
    const Board& board = problem.game.board();
    Board end = board;
    for (const Cell move : problem.line)
        std::ignore = end.play(move);
    // Problems are harder than most positions, so the solver gets more than the judge would give
    // it.
    const Verdict verdict =
        budget.within(0.6, Budget::anyNodes, [&] { return judge.solver().solve(end, budget); });
    const auto first = verdict.value == Value::Win ? verdict.move : std::nullopt;
    Continuation rest = playOut(end, judge, budget, first);
    if (first && rest.winner == Mark::None)
        rest = continuationOf(end, std::array{*first});
    Puzzle puzzle{Puzzle::Theme::LongWin, problem.game};
    std::vector<Cell> line = problem.line;
    if (rest.winner == board.toMove()) {
        std::ranges::copy(rest.cells(), std::back_inserter(line));
        puzzle.solution = continuationOf(board, line);
        return puzzle;
    }
    if (line.empty())
        return std::nullopt;
    puzzle.theme = Puzzle::Theme::Stated;
    puzzle.solution.moves = continuationOf(board, line).moves;
    return puzzle;
}

std::map<Cell, QString> labelsOf(const GameTree::Notes& notes)
{
    std::map<Cell, QString> labels;
    for (const auto& [cell, text] : notes.labels)
        labels[cell] = QString::fromStdString(text);
    return labels;
}

} // namespace noughts
