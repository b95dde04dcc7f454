#include "app/cli/Answers.h"
#include "app/cli/Watch.h"
#include "app/wording/GameWords.h"
#include "app/wording/ReviewWords.h"

namespace noughts {
namespace {

/// For each move, what is said of it, if anything.
QStringList commentsOn(const Review& found, Game game)
{
    QStringList comments;
    for (const ReviewedMove& move : found.moves) {
        game.seek(static_cast<int>(comments.size()));
        if (move.better())
            comments << ReviewWords::slip(move, game.board());
        else if (move.merit != ReviewedMove::Merit::None)
            comments << ReviewWords::praise(move, game.board());
        else
            comments << QString();
    }
    return comments;
}

QJsonObject jsonOf(const Review& found, const QStringList& comments)
{
    const QStringList grades{"good", "mistake", "blunder"};
    QJsonArray moves;
    for (const ReviewedMove& move : found.moves) {
        QJsonObject json{{"move", GameWords::cell(move.move)},
                         {"verdict", grades.at(static_cast<int>(move.grade))},
                         {"better", cellOrNull(move.better())},
                         {"estimate", qRound(1000 * move.chanceAfter) / 1000.0}};
        if (move.better())
            json["fault"] = QString::fromUtf8(faultName(move.fault));
        if (const QString& comment = comments.at(moves.size()); !comment.isEmpty())
            json["comment"] = comment;
        moves.append(json);
    }
    QJsonArray lessons;
    for (const int ply : found.mainLessons())
        lessons.append(ply + 1);
    return {{"moves", moves},
            {"lessons", lessons},
            {"deciding", found.decidingMove ? QJsonValue(*found.decidingMove + 1) : QJsonValue()},
            {"slide", found.slide ? QJsonArray{found.slide->first + 1, found.slide->last + 1}
                                  : QJsonValue()},
            {"refutation", QJsonArray::fromStringList(cellNames(found.refutation))}};
}

Answer describeReview(const Review& found, const Game& game)
{
    QStringList comments = commentsOn(found, game);
    const QJsonObject json = jsonOf(found, comments);
    QStringList lines;
    for (const int ply : found.mainLessons())
        lines
            << Cli::tr("Lesson %1. %2").arg(lines.size() + 1).arg(std::exchange(comments[ply], {}));
    if (lines.isEmpty())
        lines << ReviewWords::noSlips(found);
    lines << ReviewWords::slide(found);
    if (found.decidingMove && !found.refutation.empty()) {
        const QString text = found.isFinished && !found.slide
                                 ? Cli::tr("Move %1 decided the game. Best play after it: %2")
                                 : Cli::tr("Best play after move %1: %2");
        lines << text.arg(*found.decidingMove + 1).arg(cellNames(found.refutation).join(u' '));
    }
    lines += comments;
    lines.removeAll(QString());
    return {json, lines.join(u' '), lines.join(u'\n')};
}

int runReview(const Arguments& arguments)
{
    Judge judge(arguments.seed());
    const Limits limits = arguments.limits(usualReviewTime);
    return answerEachRecord(arguments, [&](const TreeRecord& whole, int /*games*/) {
        const Game& game = whole.record.game;
        Watch watch;
        Budget budget = watch.budget(limits);
        return describeReview(review(game, judge, budget, {}, whole.record.opening.marks()), game);
    });
}

} // namespace

Command reviewCommand()
{
    return {"review", Cli::tr("Judge each move of a game."), declareSearch, runReview};
}

} // namespace noughts
