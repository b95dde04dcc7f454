#include "engine/game/Opening.h"
#include "engine/games/rows/RowRules.h"
#include "tests/support/Suite.h"
#include "ui/dialogs/ClubRulesPage.h"
#include "ui/dialogs/HelpDialog.h"

using namespace noughts;

namespace {

/// A lesson's moves, made under an opening rule.
struct OpenedLesson {
    OpenedLesson(OpeningRule rule, const Lesson& lesson) : opening(rule), game(lesson.rules)
    {
        for (const Cell move : lesson.moves)
            isLegal = isLegal && play({.cell = move});
    }

    bool play(Step step) { return !opening.play(step, game); }

    Opening opening;
    Game game;
    bool isLegal = true;
};

} // namespace

class ClubLessonsTest : public QObject {
    Q_OBJECT

private slots:
    void everyMoveIsLegal()
    {
        for (const auto& row :
             {ClubRulesPage::fouls(), ClubRulesPage::finePoints(), ClubRulesPage::caro(),
              ClubRulesPage::swap2(), ClubRulesPage::taraguchi()}) {
            for (const Lesson& lesson : row)
                QVERIFY2(OpenedLesson(OpeningRule::None, lesson).isLegal, qPrintable(lesson.title));
        }
    }

    void eachFoulIsTheOneNamed()
    {
        const QMap<QString, Foul::Kind> kinds{{"Double three", Foul::Kind::DoubleThree},
                                              {"Double four", Foul::Kind::DoubleFour},
                                              {"Overline", Foul::Kind::Overline}};
        for (const Lesson& lesson : ClubRulesPage::fouls()) {
            QVERIFY(kinds.contains(lesson.title));
            QCOMPARE(lesson.board().forbiddenCells(), std::vector{*lesson.guide.refused});
            QCOMPARE(lesson.board().foulAt(*lesson.guide.refused)->kind, kinds[lesson.title]);
        }
    }

    void aClosedThreeDoesNotCount()
    {
        const Lesson lesson = ClubRulesPage::finePoints()[0];
        Board board = lesson.board();
        QCOMPARE(board.toMove(), Mark::X);
        QVERIFY(!board.foulAt(*lesson.pointer.move));
        board.takeBack();
        QVERIFY(!board.play(passMove));
        QCOMPARE(board.foulAt(*lesson.pointer.move).value().kind, Foul::Kind::DoubleThree);
    }

    void fiveWinsThoughItMakesTwoThrees()
    {
        Lesson lesson = ClubRulesPage::finePoints()[1];
        QCOMPARE(lesson.board().outcome().result, Result::XWins);
        // Without its first mark, the row is only a four.
        lesson.moves.front() = passMove;
        QCOMPARE(lesson.board().outcome().foul.value().kind, Foul::Kind::DoubleThree);
    }

    void theTrapWinsAgainstEveryMove()
    {
        const Board trap = ClubRulesPage::finePoints()[2].board();
        QCOMPARE(trap.forbiddenCells().size(), 1U);
        for (const Cell move : trap.allowedCells()) {
            Board board = trap;
            QVERIFY(!board.play(move) && !board.play(trap.forbiddenCells().front()));
            QCOMPARE(board.outcome().result, Result::OWins);
        }
    }

    void theCaroRowsWinOrFailAsSaid()
    {
        auto [blocked, atEdge, longer] = ClubRulesPage::caro();
        QVERIFY(!blocked.board().isOver() && blocked.board().blockedRow());

        QCOMPARE(atEdge.board().outcome().result, Result::XWins);
        const Run five = atEdge.board().outcome().lines.at(0);
        QVERIFY(!atEdge.rules.contains(five.before()));
        QCOMPARE(atEdge.board().at(five.beyond()), Mark::O);

        QCOMPARE(longer.board().outcome().result, Result::XWins);
        const Run six = longer.board().outcome().lines.at(0);
        QCOMPARE(six.length, 6);
        QVERIFY(longer.board().at(six.before()) == Mark::O &&
                longer.board().at(six.beyond()) == Mark::O);
        longer.rules = {9, 9, 5, Overline::DoesNotWin, caroReferee()};
        QVERIFY(!longer.board().isOver());
    }

    void swap2GoesAsShown()
    {
        const auto [three, taken, added] = ClubRulesPage::swap2();
        QVERIFY(OpenedLesson(OpeningRule::Swap2, taken).opening.isDone());
        OpenedLesson played(OpeningRule::Swap2, three);
        QVERIFY(played.isLegal && played.play({Step::Kind::AddTwo}));
        QVERIFY(played.play({.cell = added.moves[3]}) && played.play({.cell = added.moves[4]}));
        QVERIFY(played.game.board() == added.board());
        QCOMPARE(played.opening.phase(), Opening::Phase::Choosing);
        QCOMPARE(played.opening.actor(played.game.board()), Mark::X);
    }

    void taraguchiGoesAsShown()
    {
        const auto [first, second, ten] = ClubRulesPage::taraguchi();
        for (const Lesson& lesson : {first, second}) {
            OpenedLesson played(OpeningRule::Taraguchi10, lesson);
            QVERIFY(played.isLegal && played.play({Step::Kind::TakeX}));
            QCOMPARE(played.opening.square(), lesson.guide.square);
        }
        OpenedLesson played(OpeningRule::Taraguchi10, ten);
        QVERIFY(played.isLegal && played.play({Step::Kind::OfferTen}));
        for (const Cell offer : ten.guide.offers)
            QVERIFY(played.play({.cell = offer}));
        QCOMPARE(played.opening.phase(), Opening::Phase::Picking);
    }

    void thePageOpensAndFitsANarrowDialog()
    {
        QWidget window;
        auto* dialog = new HelpDialog(HelpDialog::Page::ClubRules, &window);
        dialog->resize(560, 480);
        dialog->show();
        const auto* page = dialog->findChild<ClubRulesPage*>();
        QVERIFY(page->isVisible() && page->toPlainText().contains("Taraguchi-10"));
        QVERIFY(page->document()->size().width() <= page->viewport()->width());
    }
};

NOUGHTS_TEST(ClubLessonsTest)
#include "ClubLessonsTest.moc"
