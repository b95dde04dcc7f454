#include "app/activities/ReviewStudy.h"

#include "app/wording/GameWords.h"
#include "app/wording/ReviewWords.h"
#include "app/wording/Sentences.h"

namespace noughts {
namespace {

/// Adds those of the moves that the tree lacks, and comments on the first of them.
void addVariation(GameTree& tree, Board board, const std::vector<Cell>& moves, QString comment)
{
    GameTree::Node last = board.ply();
    for (const Cell move : moves) {
        const Mark mover = board.toMove();
        if (board.play(move))
            return;
        if (const GameTree::Node known = tree.childWith(last, move); known != GameTree::none) {
            last = known;
            continue;
        }
        last = tree.add(last, move, mover);
        if (!comment.isEmpty())
            tree.editNotes(last).comment = std::exchange(comment, {}).toStdString();
    }
}

} // namespace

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

TreeRecord ReviewStudy::of(const Record& record, const Review& review)
{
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
        const Board& board = game.board();
        const bool decided = ply == review.decidingMove && review.isFinished && !review.slide;
        GameTree::Notes& notes = tree.editNotes(ply + 1);
        notes.comment = sentences({move.isSlip() ? ReviewWords::slip(move, board)
                                                 : ReviewWords::praise(move, board),
                                   decided ? tr("This decided the game.") : QString()})
                            .toStdString();
        if (move.move != passMove)
            notes.labels[move.move] = remark;
        if (move.isSlip())
            addSlip(tree, move, board);
    }
    // The refutation of an unfinished game's last move must not make the game longer.
    if (tree.firstChild(game.length()) != GameTree::none) {
        whole.declaredAt = game.length();
        whole.isEndMarked = true;
    }
    whole.referee();
    return whole;
}

void ReviewStudy::addSlip(GameTree& tree, const ReviewedMove& slip, const Board& board)
{
    const QString played = GameWords::move(slip.move);
    if (slip.missesWin())
        addVariation(tree, board, slip.evidence.cells(),
                     tr("This is the win that was there in place of %1.").arg(played));
    else
        addVariation(tree, after(board, slip.move), slip.evidence.cells(),
                     tr("This is how play can go after %1.").arg(played));
    if (slip.better())
        addVariation(tree, board, {*slip.better()}, ReviewWords::remedy(slip, board));
}

} // namespace noughts
