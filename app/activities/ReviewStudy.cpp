#include "app/activities/ReviewStudy.h"

#include "app/wording/GameWords.h"
#include "app/wording/LessonWords.h"
#include "app/wording/ReviewWords.h"
#include "app/wording/Sentences.h"
#include "app/wording/ShapeWords.h"

namespace noughts {

void ReviewStudy::addEvidence(Review& review, Game game, Judge& judge, Budget& budget)
{
    const auto lacksEvidence = [](const ReviewedMove& move) {
        return move.isSlip() && move.evidence.moves.empty();
    };
    auto left = std::ranges::count_if(review.moves, lacksEvidence);
    for (int ply = 0; ReviewedMove & move : review.moves) {
        game.seek(ply++);
        if (lacksEvidence(move))
            move.evidence = budget.within(1 / static_cast<double>(left--), Budget::anyNodes, [&] {
                return evidenceFor(move, game.board(), judge, budget);
            });
    }
}

TreeRecord ReviewStudy::of(const Record& record, const Review& review,
                           const SideWords::Names& names)
{
    const SideWords::Named named(names);
    TreeRecord whole = TreeRecord::of(record);
    GameTree& tree = whole.tree;
    Game game = record.game;
    const Rules& rules = record.game.rules();
    tree.editNotes(GameTree::root).comment =
        sentences({ReviewWords::lostStart(review, rules), ReviewWords::slide(review, rules),
                   std::ranges::any_of(review.moves, &ReviewedMove::isSlip)
                       ? QString()
                       : ReviewWords::noSlips(review, rules),
                   ReviewWords::unchecked(review)})
            .toStdString();

    for (int ply = 0; ply < std::ssize(review.moves); ++ply) {
        const ReviewedMove& move = review.moves[ply];
        const std::string remark = ReviewWords::remark(move).toStdString();
        if (remark.empty())
            continue;
        game.seek(ply);
        GameTree::Notes& notes = tree.editNotes(ply + 1);
        notes.comment =
            LessonWords::comment(review, game.board(), LessonWords::Answer::Written).toStdString();
        if (move.move != passMove)
            notes.labels[move.move] = remark;
        if (move.isSlip())
            addSlip(tree, game, move);
    }
    // The refutation of an unfinished game's last move must not make the game longer.
    if (tree.firstChild(game.length()) != GameTree::none) {
        whole.declaredAt = game.length();
        whole.isEndMarked = true;
    }
    whole.referee();
    return whole;
}

void ReviewStudy::addSlip(GameTree& tree, const Game& game, const ReviewedMove& slip)
{
    const Board& board = game.board();
    if (slip.missesWin())
        addVariation(tree, game, board, slip.evidence.cells(), meritOfBetter(slip));
    else
        addVariation(
            tree, game, after(board, slip.move), slip.evidence.cells(),
            tr("This is the best play that was found after move %1.").arg(board.ply() + 1));
    if (slip.better())
        addVariation(tree, game, board, {*slip.better()}, meritOfBetter(slip));
}

void ReviewStudy::addVariation(GameTree& tree, const Game& game, Board board,
                               const std::vector<Cell>& moves, const QString& purpose)
{
    const Rules& rules = game.rules();
    GameTree::Node last = board.ply();
    for (const Cell move : moves) {
        const Board before = board;
        if (board.play(move))
            return;
        if (const GameTree::Node known = tree.childWith(last, move); known != GameTree::none) {
            last = known;
            continue;
        }
        const GameTree::Node parent = std::exchange(last, tree.add(last, move, before.toMove()));
        if (parent > game.length())
            continue;
        QStringList comment{purpose, ShapeWords::effect(factsOf(before, move), rules)};
        if (parent < game.length() && game.moves()[parent] != passMove)
            comment << tr("In the game, %1 played %2.")
                           .arg(GameWords::mark(before.toMove(), rules),
                                GameWords::move(game.moves()[parent]));
        tree.editNotes(last).comment = sentences(comment).toStdString();
    }
}

QString ReviewStudy::meritOfBetter(const ReviewedMove& slip)
{
    if (slip.fault == ReviewedMove::Fault::SlowWin)
        return tr("This is the quicker way to win.");
    if (slip.before.verdict.value == Value::Win)
        return tr("This is the way to win.");
    return slip.before.verdict.value == Value::Draw ? tr("This keeps the draw.")
                                                    : tr("This looks better.");
}

} // namespace noughts
