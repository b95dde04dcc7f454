#include "app/network/BoardJson.h"
#include "engine/games/Games.h"
#include "engine/records/GameText.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/dialogs/LessonPage.h"
#include "ui/dialogs/RulesDialog.h"
#include "ui/words/VariantWords.h"

#include <QHeaderView>
#include <QTextBlock>

using namespace noughts;
using namespace noughts::test;

/// Every game of the list, through the window.
class FamilyWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void eachGameHasItsWordsAndItsPlaceInTheDialog()
    {
        QCOMPARE(VariantWords::all().size(), std::ssize(allGames()));
        for (const Referee* game : allGames()) {
            const VariantWords words = VariantWords::of(*game);
            QVERIFY(!words.name.isEmpty() && !words.rule.isEmpty());
            for (const VariantWords::Example& example : words.examples) {
                const Record record = readGameText(example.game);
                QVERIFY2(!record.illegalMove && record.game.rules().isOf(*game), example.game);
                const Board& board = record.game.board();
                if (const auto aim = readMove(example.aim, board))
                    QVERIFY2(!board.check(board.landingOf(*aim)), example.game);
            }
            for (const Rules& rules : boardsFor(*game))
                QVERIFY(RulesDialog({rules}).terms().rules == rules);
        }
    }

    void aRoundFromTheSheetIsPlayedUndoneScoredAndReviewed()
    {
        Rng random(1);
        for (const VariantWords& words : VariantWords::all()) {
            if (words.tagline.isEmpty())
                continue;
            m_sandbox.emplace();
            WindowDriver app(twoPeople());
            app.choose("New Game > " + words.name);
            const Game game = randomGame(Rules::usual(*words.game), Rules::maxPlies, random);
            for (const Cell move : game.moves()) {
                const Board before = app.board();
                app.click(move);
                app.press(Qt::Key_Z, Qt::ControlModifier);
                QVERIFY(app.board() == before);
                app.click(move);
            }
            QVERIFY(app.board() == game.board());
            const QString result = QString::fromUtf8(resultName(game.finalResult()));
            QCOMPARE(app.stored("game result"), QStringList{app.position() + u' ' + result});
            const Score score = Score::of(game.finalResult());
            QCOMPARE(app.score(), QString("%1 %2 %3").arg(score.x).arg(score.o).arg(score.draws));

            // A review takes time for each move, so it gets only the last two.
            Game earlier = game;
            earlier.seek(game.length() - 2);
            Board ending(game.rules(), earlier.board().position());
            for (const Cell move : game.moves().last(2))
                ending = after(ending, move);
            app.paste(textOf(ending));
            app.choose("Review");
            QTRY_VERIFY_WITH_TIMEOUT(app.activities().top().scene().task->graph, 60'000);
            QCOMPARE(app.activities().top().scene().task->graph->heights.size(), 3);
        }
    }

    void inMisereTheLineIsTheLosers()
    {
        WindowDriver app(twoPeople("misere"));
        app.click("a1 b2 a2 c1 a3");
        QCOMPARE(app.score(), "0 1 0");
        QCOMPARE(app.spoken("a2", Qt::AccessibleDescriptionRole), "in the losing line");
        QVERIFY(app.label("detail").contains("X made a line, which loses"));
    }

    void theMarkThatVanishesNextIsSpokenOf()
    {
        WindowDriver app(twoPeople("vanishing"));
        app.click("a1 b2 a2 a3 c1 c2");
        QCOMPARE(app.spoken("a1"), "a1, X, vanishes next");
        QVERIFY(app.activities().top().scene().spoken.contains("The X on a1 vanishes next"));
        app.click("a1");
        QVERIFY(app.label("detail").contains("a1 is not free yet"));
        app.click("b3");
        QCOMPARE(app.spoken("a1"), "a1, empty");
    }

    void afterAResignationNoMarkIsAboutToVanish()
    {
        WindowDriver app(twoPeople("vanishing"));
        app.click("a1 b2 a2 a3 c1 c2");
        QCOMPARE(protocol::boardJson(app.round().contest)["vanishing"].toString(), "a1");
        app.choose("Resign");
        QCOMPARE(app.spoken("a1"), "a1, X");
        QCOMPARE(app.spoken("a1", BoardModel::IsVanishingRole), "false");
        QCOMPARE(protocol::boardJson(app.round().contest)["vanishing"].toString(), "");
    }

    void helpOpensAtTheGameOnShow_data()
    {
        QTest::addColumn<QString>("item");
        QTest::addColumn<QString>("heading");
        for (const char* game : {"Misère", "Vanishing", "Gravity", "Ultimate", "Caro"})
            QTest::newRow(game) << game << game;
        QTest::newRow("Swap2") << "Swap2" << "Swap2";
        QTest::newRow("plain") << "Tic-tac-toe" << "Take turns";
    }

    void helpOpensAtTheGameOnShow()
    {
        QFETCH(QString, item);
        QFETCH(QString, heading);
        WindowDriver app(twoPeople());
        app.choose("New Game > " + item);
        app.press(Qt::Key_F1);
        const auto* page =
            qobject_cast<LessonPage*>(app.window().findChild<QTabWidget*>()->currentWidget());
        QTRY_VERIFY(page->isVisible());
        QTextBlock block = page->document()->begin();
        while (block.isValid() && page->cursorRect(QTextCursor(block)).top() < -2)
            block = block.next();
        QVERIFY2(block.text().startsWith(heading), qPrintable(block.text()));
    }

    void aRepetitionIsNamedInHistoryAndInCopies()
    {
        WindowDriver app(twoPeople("vanishing"));
        while (!app.board().isOver()) {
            const std::vector<Cell> cells = app.board().legalCells();
            // The first quiet move is the same in the same position, so the game must go round.
            const auto quiet = std::ranges::find_if(cells, [&](Cell cell) {
                return winnerOf(after(app.board(), cell).outcome().result) == Mark::None;
            });
            app.click(*quiet);
        }
        const QString game = app.position();
        const QAbstractItemModel* rounds = app.openHistory().model();
        QTRY_COMPARE(rounds->index(0, 4).data().toString(), "It's a draw (by repetition)");
        app.pushTask("Open");
        QVERIFY(app.label("detail").contains("for the third time"));
        app.paste(game);
        QCOMPARE(app.label("headline"), "Pasted game");
        QVERIFY(app.label("detail").contains("for the third time"));
    }

    void historyCutsNoName()
    {
        WindowDriver app(twoPeople("vanishing"));
        app.choose("Hint");
        app.click("a1 b1 a2 b2 a3");
        auto& list = dynamic_cast<QTableView&>(app.openHistory());
        list.window()->resize(600, 500);
        QTRY_VERIFY(list.width() < 400);
        QTRY_COMPARE(list.model()->index(0, 1).data().toString(), "Player 1");
        list.horizontalHeader()->doItemsLayout();
        list.grab();
        for (const int column : {1, 2})
            QVERIFY(list.columnWidth(column) >=
                    list.sizeHintForIndex(list.model()->index(0, column)).width());
    }

    void aFinishedSetUpOffersNoReview()
    {
        WindowDriver app;
        app.paste("misere x=a1a2a3 o=b1b2");
        QVERIFY(app.button("Back to Game") && !app.button("Review"));
        app.paste("misere x=a1a2 o=b1b2 a3");
        QVERIFY(app.button("Review"));
    }

    void aSetUpSaysWhatGivesMarksTheirAges()
    {
        for (const QString game : {"vanishing", "misere"}) {
            WindowDriver app(twoPeople(game));
            app.choose("Set Up");
            QCOMPARE(app.task().contains("placed first vanishes first"), game == "vanishing");
        }
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(FamilyWindowTest)
#include "FamilyWindowTest.moc"
