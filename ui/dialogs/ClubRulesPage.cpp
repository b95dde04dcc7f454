#include "ui/dialogs/ClubRulesPage.h"

#include "engine/games/rows/RowRules.h"

namespace noughts {
namespace {

constexpr Cell lessonCentre{4, 4};

Rules lessonRules(const Referee& game)
{
    return {9, 9, 5, Overline::Wins, game};
}

/// X's marks and O's as the moves of a game.
std::vector<Cell> inTurn(const std::vector<Cell>& xs, const std::vector<Cell>& os)
{
    std::vector<Cell> moves;
    moves.reserve(xs.size() + os.size());
    for (std::size_t ply = 0; ply < xs.size() + os.size(); ++ply)
        moves.push_back((ply % 2 == 0 ? xs : os).at(ply / 2));
    return moves;
}

} // namespace

ClubRulesPage::ClubRulesPage(QWidget* parent) : LessonPage(std::tuple_size_v<Row>, parent) {}

ClubRulesPage::Row ClubRulesPage::fouls()
{
    const Rules renju = lessonRules(renjuReferee());
    const Guide refused{.refused = lessonCentre};
    return {{{.title = tr("Double three"),
              .text = tr("One mark would make two open threes."),
              .rules = renju,
              .moves = inTurn({{2, 4}, {3, 4}, {4, 5}, {4, 6}}, {{3, 5}, {5, 5}, {2, 3}, {6, 3}}),
              .guide = refused},
             {.title = tr("Double four"),
              .text = tr("One mark would make two fours, open or not."),
              .rules = renju,
              .moves = inTurn({{1, 4}, {2, 4}, {3, 4}, {4, 5}, {4, 6}, {4, 7}},
                              {{3, 5}, {2, 3}, {0, 4}, {5, 5}, {5, 3}, {4, 8}}),
              .guide = refused},
             {.title = tr("Overline"),
              .text = tr("One mark would make six or more in a row."),
              .rules = renju,
              .moves = inTurn({{1, 4}, {2, 4}, {3, 4}, {6, 4}, {5, 4}},
                              {{2, 5}, {3, 3}, {5, 5}, {6, 3}, {3, 6}}),
              .guide = refused}}};
}

ClubRulesPage::Row ClubRulesPage::finePoints()
{
    const Rules renju = lessonRules(renjuReferee());
    const std::vector<Cell> twoPairs{{2, 4}, {3, 4}, {4, 5}, {4, 6}};
    const std::vector<Cell> brokenFour{{5, 3}, {6, 2}, {3, 5}, {7, 1}};
    return {{{.title = tr("Not every three counts"),
              .text = tr("O has closed one of the two rows, so X may play here."),
              .rules = renju,
              .moves = inTurn(twoPairs, {{3, 5}, {5, 5}, {2, 3}, {1, 4}}),
              .pointer = {.move = lessonCentre}},
             {.title = tr("Five comes first"),
              .text = tr("The last mark made two threes, but it also made five. X wins."),
              .rules = renju,
              .moves = inTurn(
                  {{0, 4}, {1, 4}, {2, 4}, {3, 4}, {4, 5}, {4, 6}, {5, 5}, {6, 6}, lessonCentre},
                  {{3, 5}, {5, 6}, {2, 3}, {1, 5}, {6, 5}, {5, 3}, {3, 6}, {6, 3}})},
             {.title = tr("O's trap"),
              .text = tr("O has four, and the only block is forbidden to X. O will win."),
              .rules = renju,
              .moves = inTurn(twoPairs, brokenFour),
              .pointer = {.lit = brokenFour}}}};
}

ClubRulesPage::Row ClubRulesPage::caro()
{
    const Rules rules = lessonRules(caroReferee());
    return {{{.title = tr("Blocked at both ends"),
              .text = tr("X has five, with an O at each end. The game goes on."),
              .rules = rules,
              .moves = inTurn({{2, 4}, {3, 4}, {4, 4}, {5, 4}, {6, 4}},
                              {{3, 5}, {5, 3}, {1, 4}, {7, 4}})},
             {.title = tr("The edge does not block"),
              .text = tr("Only one end has an O, so X wins."),
              .rules = rules,
              .moves = inTurn({{4, 4}, {3, 4}, {2, 4}, {1, 4}, {0, 4}},
                              {{3, 5}, {2, 3}, {4, 3}, {5, 4}})},
             {.title = tr("A longer row"),
              .text = tr("Six wins even between two Os, unless the rules ask for exactly five."),
              .rules = rules,
              .moves = inTurn({{1, 4}, {2, 4}, {3, 4}, {5, 4}, {6, 4}, {4, 4}},
                              {{3, 5}, {5, 3}, {0, 4}, {2, 3}, {7, 4}})}}};
}

ClubRulesPage::Row ClubRulesPage::swap2()
{
    const Rules rules(7, 7, 5);
    return {
        {{.title = tr("Three marks"),
          .text = tr("The first player places X, O and X, anywhere on the board."),
          .rules = rules,
          .moves = {{3, 3}, {3, 4}, {5, 5}},
          .showsMoveNumbers = true},
         {.title = tr("Take a side"),
          .text = tr("The second player takes X or O. Whoever has O plays the fourth mark."),
          .rules = rules,
          .moves = {{3, 3}, {3, 4}, {5, 5}, {4, 4}},
          .showsMoveNumbers = true},
         {.title = tr("Or add two"),
          .text = tr(
              "Instead, the second player may add an O and an X. Then the first chooses a side."),
          .rules = rules,
          .moves = {{3, 3}, {3, 4}, {5, 5}, {2, 2}, {1, 4}},
          .showsMoveNumbers = true}}};
}

ClubRulesPage::Row ClubRulesPage::taraguchi()
{
    const Rules renju = lessonRules(renjuReferee());
    const std::vector<Cell> ten{{2, 6}, {4, 7}, {6, 7}, {2, 4}, {7, 4},
                                {1, 2}, {3, 2}, {5, 1}, {7, 2}, {8, 6}};
    return {
        {{.title = tr("Start in the centre"),
          .text = tr("The first mark goes in the centre, and the second in the central 3x3."),
          .rules = renju,
          .moves = {lessonCentre},
          .guide = {.square = 3}},
         {.title = tr("The square grows"),
          .text = tr("The third goes in the 5x5, the fourth in the 7x7 and the fifth in the 9x9."),
          .rules = renju,
          .moves = {lessonCentre, {4, 5}},
          .guide = {.square = 5}},
         {.title = tr("Or offer ten"),
          .text = tr("After the fourth mark, X may instead offer ten fifth moves, anywhere."),
          .rules = renju,
          .moves = {lessonCentre, {4, 5}, {6, 5}, {5, 3}},
          .guide = {.offers = ten}}}};
}

QString ClubRulesPage::content()
{
    // In statements, since the pictures are numbered as they are painted.
    QString html = paragraph(tr("In plain gomoku, whoever starts has a large advantage. These "
                                "rules even the game. The Board menu has them all."));
    html += heading(tr("Renju"), topicOf(renjuReferee())) +
            paragraph(tr("X wins by exactly five in a row, and O by five or more. Three kinds of "
                         "move are forbidden to X, unless the move makes five. The board marks "
                         "them with a small sign, and a click on one shows why.")) +
            illustrated(fouls());
    html += paragraph(
                tr("A four is one mark short of five. A three counts only if an allowed move can "
                   "make it a straight four: four in a row that can become five at either end.")) +
            illustrated(finePoints()) +
            paragraph(tr("Either player may pass. Two passes in a row draw the game."));
    html += heading(tr("Caro"), topicOf(caroReferee())) +
            paragraph(tr("A row of just the winning length does not win if it has an enemy mark at "
                         "both ends. The rule is the same for X and O.")) +
            illustrated(caro());
    html += heading(tr("Swap2"), topicOf(OpeningRule::Swap2)) +
            paragraph(tr("One player sets up the start and the other chooses a side, so it pays to "
                         "make the start fair.")) +
            illustrated(swap2());
    html += heading(tr("Taraguchi-10"), topicOf(OpeningRule::Taraguchi10)) +
            paragraph(tr("An opening for renju. The first five marks go near the centre, and after "
                         "each of them the other player may swap sides.")) +
            illustrated(taraguchi()) +
            paragraph(tr("No two of the ten may be mirror images of each other. O picks the one "
                         "that stays, and plays on."));
    return html + heading(tr("Clocks")) +
           paragraph(
               tr("Your clock runs during your turn, and you lose if it runs out. With 5+3, each "
                  "player has five minutes for the game and gains three seconds with every move. "
                  "With a limit for each move, the clock starts afresh every turn.")) +
           paragraph(tr(
               "The clock that is running is filled in. A warning sign shows when time is short."));
}

} // namespace noughts
