#include "ui/words/VariantWords.h"

#include "engine/games/gravity/Gravity.h"
#include "engine/games/misere/Misere.h"
#include "engine/games/rows/RowRules.h"
#include "engine/games/ultimate/Ultimate.h"
#include "engine/games/vanishing/Vanishing.h"
#include "ui/words/SideWords.h"

namespace noughts {

QList<VariantWords> VariantWords::all()
{
    const QString ultimateRule =
        tr("Win three small boards in a row. Where you play in a small board chooses the board "
           "that your opponent plays in.");
    return {
        {.game = &plainReferee(),
         .name = tr("Plain"),
         .rule = tr("Any free cell may be played, and the first winning row ends the round.")},
        {.game = &renjuReferee(),
         .name = tr("Renju"),
         .title = tr("Renju on %1"),
         .shortTitle = tr("%1, renju"),
         .hasFixedLength = true,
         .rule = renjuRule(renjuRules()),
         .limits = tr("Renju is five in a row, with its own rule for longer rows, as in "
                      "15x15:5:renju, but the rules are \"%1\".")},
        {.game = &caroReferee(),
         .name = tr("Caro"),
         .title = tr("Caro: %1"),
         .shortTitle = tr("%1, caro"),
         .rule =
             tr("A row of just the winning length does not win with an enemy mark at both ends.")},
        {.game = &vanishingReferee(),
         .name = tr("Vanishing"),
         .title = tr("Vanishing: %1"),
         .shortTitle = tr("%1, vanishing"),
         .rule = tr("You keep only as many marks as it takes to win. Place one more, and your "
                    "oldest vanishes. The same position for the third time is a draw."),
         .limits = tr("Vanishing needs room for both sides' marks and one more, and cannot be "
                      "exact, but the rules are \"%1\"."),
         .tagline = tr("Your oldest mark fades"),
         .picture = "vanishing a3 b3 b2 c2 b1 a1",
         .examples =
             {{tr("The dotted mark"),
               tr("X has three marks. The dotted one is the oldest, and cannot be part of a line."),
               "vanishing a1 b2 a2 a3 c1 c2"},
              {tr("It has gone"),
               tr("X has placed another mark, and the oldest has gone. Now it is O's turn to lose "
                  "one."),
               "vanishing a1 b2 a2 a3 c1 c2 b3"}}},
        {.game = &misereReferee(),
         .name = tr("Misère"),
         .title = tr("Misère, where a line loses: %1"),
         .shortTitle = tr("%1, misère"),
         .rule = tr("Whoever makes a line loses. A full board with no line is a draw."),
         .limits = tr(
             "In misère a longer line loses too, so it cannot be exact, but the rules are \"%1\"."),
         .tagline = tr("Three in a row loses"),
         .picture = "misere x=a1c1a3 o=c3a2c2 turn=x",
         .examples = {{tr("A line loses"), tr("X has made three in a row, so O wins."),
                       "misere a1 b2 a2 c1 a3"},
                      {tr("No way out"),
                       tr("O must play, and each free square makes a line of O's."),
                       "misere b3 b2 a2 a1 c2 b1 a3"}}},
        {.game = &gravityReferee(),
         .name = tr("Gravity"),
         .title = tr("Gravity: %1"),
         .shortTitle = tr("%1, gravity"),
         .rule = tr("Drop a disc into a column, and it falls to the lowest free place."),
         .limits = tr("Gravity cannot be exact, but the rules are \"%1\"."),
         .tagline = tr("Drop four in a row"),
         .picture = "gravity d1 e1 c1 d2 d3 c2 e2 b1 f1 e3 d4",
         .examples = {{tr("Drop a disc"), tr("Click anywhere in a column, or press its number."),
                       "gravity d1 d2 c1", "e6"},
                      {tr("Four in a row"),
                       tr("Four discs in a row win: across, up or on a slant."),
                       "gravity b1 c1 c2 d1 d2 e1 d3 e2 e3 g1 e4"},
                      {tr("Two open ends"),
                       tr("X can win at either end of the row. O can block only one."),
                       "gravity d1 d2 c1 c2 e1"},
                      {tr("Look above"), tr("If O drops a disc here, X wins on top of it."),
                       "gravity b1 c1 c2 d1 d2 e1 d3 e2 f1", "e6"}}},
        {.game = &ultimateReferee(),
         .name = tr("Ultimate"),
         .title = tr("Ultimate on %1"),
         .shortTitle = tr("%1, Ultimate"),
         .hasFixedLength = true,
         .rule = ultimateRule,
         .limits = tr("Ultimate is always 9x9:3, but the rules are \"%1\"."),
         .tagline = tr("Nine boards in one"),
         .picture = "ultimate x=d4e5f6a9b5h4i5d3 o=d7d8d9h8c6g6a1 board=h5",
         .examples = {{tr("A cell picks a board"),
                       tr("O must play in the centre board. Its top right cell sends X to the top "
                          "right board."),
                       "ultimate e5", "f6"},
                      {tr("Win a small board"),
                       tr("Three in a row win a small board. Nobody plays there again."),
                       "ultimate x=d4e5h2 o=d5e4b8 board=e5 f6"},
                      {tr("A free choice"),
                       tr("O's cell leads to the centre board, which is closed. So X may choose "
                          "any open board."),
                       "ultimate x=d4e5f6h2 o=d5e4b8 turn=o board=h8 h8"},
                      {tr("Three boards in a row"),
                       tr("X has won three boards in a row, and so the game."),
                       "ultimate x=a1b2c3d4e5f6g7h8 o=a7b7c7g1g2g3d5e8 board=h8 i9"}}},
        {.game = &majorityReferee(),
         .name = tr("Ultimate, by majority"),
         .title = tr("Ultimate on %1, by majority"),
         .shortTitle = tr("%1, Ultimate by majority"),
         .hasFixedLength = true,
         .rule = ultimateRule + u' ' +
                 tr("If nobody gets three in a row, whoever has won more boards wins."),
         .limits = tr("Ultimate is always 9x9:3, but the rules are \"%1\"."),
         .examples =
             {{tr("More boards"),
               tr("No board is left, and nobody has three in a row. X wins by five boards to "
                  "four."),
               "ultimate:majority x=a8b8c8g8h8i8a5b5c5d2e2f2g2h2i2 o=d8e8f8d5e5f5g5h5i5a2b2c2"}}},
    };
}

QString VariantWords::renjuRule(const Rules& rules)
{
    return tr("Five in a row. %1, who starts, may not make a double three, a double four, or six "
              "or more in a row.")
        .arg(SideWords::name(Mark::X, rules));
}

VariantWords VariantWords::of(const Referee& game)
{
    const QList<VariantWords> games = all();
    return games.at(std::ranges::find(games, &game, &VariantWords::game) - games.begin());
}

} // namespace noughts
