#include "ui/words/GameChoice.h"

#include "engine/games/rows/RowRules.h"
#include "engine/records/GameText.h"
#include "ui/words/VariantWords.h"

namespace noughts {

QList<GameChoice> GameChoice::featured()
{
    QList<GameChoice> games{{tr("Tic-tac-toe"), tr("Three in a row"), {}, "3x3 a3 c3 b2 a1"}};
    for (const VariantWords& words : VariantWords::all()) {
        if (!words.tagline.isEmpty())
            games.append({words.name, words.tagline, Rules::usual(*words.game), words.picture});
    }
    games.append(
        {tr("Gomoku"), tr("Five in a row"), Rules::gomoku(), "7x7:5 d4 e5 d5 c6 e4 f2 b2"});
    return games;
}

QList<GameChoice> GameChoice::ofClubs()
{
    return {{tr("Renju"), tr("The first player has forbidden moves"), renjuRules(),
             "7x7:5 d4 d5 e5 c3 e3 f4"},
            {tr("Taraguchi-10"), tr("Renju with the tournament opening"), renjuRules(),
             "7x7:5 d4 e5 f4 e3 c4", OpeningRule::Taraguchi10},
            {tr("Swap2"),
             tr("Exactly five, with a choice of sides"),
             {15, 15, 5, Overline::DoesNotWin},
             "7x7:5 d4 b6 f2",
             OpeningRule::Swap2},
            {tr("Caro"),
             tr("Five blocked at both ends do not win"),
             {15, 15, 5, Overline::Wins, caroReferee()},
             "7x7:5:caro x=b4c4d4e4f4 o=a4g4d5c3e2"}};
}

QList<GameChoice> GameChoice::otherBoards()
{
    const QString drawn = tr("Four in a row: a draw unless someone slips");
    return {{"4x4", drawn, {4, 4, 4}, "4x4:4 b2 c3 b3 b4"},
            {"5x5", drawn, {5, 5, 4}, "5x5:4 c3 b4 d4 b2 b3"},
            {"6x6", tr("Four in a row: X can always win"), {6, 6, 4}, "6x6:4 c3 d4 d3 b3 c4 e2"},
            {"19x19", tr("Gomoku on a large board"), {19, 19, 5}, "11x11:5 f6 g7 f7 f8 h6 e9 e5"}};
}

GameChoice GameChoice::of(const Rules& rules, OpeningRule opening)
{
    for (const GameChoice& game : featured() + ofClubs() + otherBoards()) {
        if (game.isFor({rules, opening}))
            return game;
    }
    const QString size = QString("%1x%2").arg(rules.width()).arg(rules.height());
    const QString row = rules.isExact() ? tr("Exactly %1 in a row") : tr("%1 in a row");
    const VariantWords game = VariantWords::of(rules.referee());
    QString name = game.hasFixedLength ? game.name : game.name + u' ' + size;
    if (rules.isOf(plainReferee()))
        name = size;
    return {name, row.arg(rules.winLength()), rules, "", opening};
}

Board GameChoice::picture() const
{
    return std::string_view(pictureText).empty() ? Board(rules)
                                                 : readGameText(pictureText).game.board();
}

} // namespace noughts
