#include "ui/dialogs/HowToPlayPage.h"

namespace noughts {
namespace {

constexpr int lessonCount = 4;

std::array<Lesson, lessonCount> lessons()
{
    return {{{HowToPlayPage::tr("Make a line"),
              HowToPlayPage::tr("Three in a row wins: across, down or corner to corner."),
              {},
              {{1, 1}, {1, 2}, {0, 0}, {0, 1}, {2, 2}},
              {}},
             {HowToPlayPage::tr("Block"),
              HowToPlayPage::tr("O has two in a row. X must take the third square, or lose."),
              {},
              {{1, 1}, {0, 2}, {1, 0}, {1, 2}},
              {Cell{2, 2}, {}}},
             {HowToPlayPage::tr("Two ways to win"),
              HowToPlayPage::tr("X can win in two places. O can block only one of them."),
              {},
              {{1, 1}, {1, 2}, {0, 0}, {2, 2}, {0, 2}},
              {{}, {{0, 1}, {2, 0}}}},
             {HowToPlayPage::tr("Big boards"),
              HowToPlayPage::tr("On a big board, it takes five in a row. That game is gomoku."),
              {8, 8, 5},
              {{3, 3}, {3, 4}, {4, 4}, {4, 3}, {2, 2}, {1, 1}, {5, 5}, {5, 2}, {6, 6}},
              {}}}};
}

} // namespace

HowToPlayPage::HowToPlayPage(QWidget* parent) : LessonPage(lessonCount, parent) {}

QString HowToPlayPage::content()
{
    return paragraph(tr("Take turns to mark a free square. X goes first.")) +
           illustrated(lessons()) +
           paragraph(tr("The button at the left of the toolbar opens New Game, where you choose "
                        "the game, the opponent, a match and a clock. Switches, such as sound, are "
                        "in View ▸ Preferences.")) +
           paragraph(tr("Stuck? Ask for a hint. Lost? Review shows the move that decided the "
                        "game, and lets you try again.")) +
           paragraph(tr("Win, Draw and Loss on a cell are proved. A number in italics is only an "
                        "estimate of your chances, in percent."));
}

} // namespace noughts
