#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

using namespace noughts;
using namespace noughts::test;

class UltimateWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void theStatusLineTeachesTheGame()
    {
        WindowDriver app(twoPeople("ultimate"));
        QVERIFY(app.label("detail").startsWith("Start anywhere."));
        app.hover("e6");
        QCOMPARE(app.label("detail"),
                 "X may choose any open board. That cell sends O to the top board.");
        app.click("e6");
        QCOMPARE(app.label("detail"), "X took a top cell. O must play in the top board.");
        QCOMPARE(app.activities().top().scene().spoken,
                 "X played e6. O must play in the top board. Player 2 to move");
        QCOMPARE(app.spoken("e7"), "e7, empty, top board, leads to the bottom board");
        QCOMPARE(app.spoken("e5"), "e5, empty, centre board, not in play");
    }

    void aWonBoardIsAnnouncedAndGivesAFreeChoice()
    {
        WindowDriver app(twoPeople("ultimate x=d4e5 f6"));
        QCOMPARE(app.label("detail"), "X has won the centre board. Three boards in a row win. O "
                                      "must play in the top right board.");
        QVERIFY(app.activities().top().scene().spoken.contains("X has won the centre board."));
        QCOMPARE(app.spoken("d5"), "d5, empty, centre board, won by X");
        QCOMPARE(app.spoken("h8"), "h8, empty, top right board, gives a free choice");
        app.hover("h8");
        QVERIFY(app.label("detail").endsWith("which is closed, so X may choose."));
        app.click("h8");
        QVERIFY(app.label("detail").endsWith("is closed. X may choose any open board."));
    }

    void aHintIsNotConfusedWithTheCellPointedAt()
    {
        WindowDriver app(twoPeople("ultimate x=d4e5 o=a1b1 board=e5"));
        app.hover("d6");
        QVERIFY(app.label("detail").contains("That cell"));
        app.press(Qt::Key_H);
        QTRY_VERIFY(app.window().page().scene().pointer.move);
        app.hover(app.window().page().scene().pointer.move == cellOf("d6") ? "d5" : "d6");
        QVERIFY(!app.label("detail").contains("That cell"));
        const BoardLook& look = app.window().board().view().look();
        const std::vector<Cell> outlined = look.preview.destinations;
        app.hover(nameOf(*app.window().page().scene().pointer.move));
        QVERIFY(!outlined.empty() && outlined == look.preview.destinations);
    }

    void aHintIsRepeatedInPlaceOfARefusal()
    {
        WindowDriver app(twoPeople("ultimate f6"));
        const Scene& scene = app.window().page().scene();
        app.press(Qt::Key_H);
        QTRY_VERIFY(scene.pointer.move);
        const Scene hinted = scene;
        app.click("b2");
        QVERIFY(scene.detail.startsWith("Not that board"));
        app.press(Qt::Key_H);
        QCOMPARE(scene.pointer.move, hinted.pointer.move);
        QCOMPARE(scene.detail, hinted.detail);
    }

    void aReviewLooksBackAtTheBoardOfASlip()
    {
        WindowDriver app(twoPeople("ultimate x=a1a2a3d1d2d3g1g2 o=a9b9d9e9g9h9e5h5 board=g1 h3"));
        app.press(Qt::Key_R, Qt::ControlModifier);
        QTRY_VERIFY(app.task().contains("already lost"));
        app.activities().top().seek(1);
        app.pushTask("Show the Answer");
        QCOMPARE(app.window().page().scene().pointer.move, cellOf("g3"));
        QCOMPARE(app.label("detail"), "X had to play in the bottom right board.");
    }

    void aClickOutOfPlaySaysWhy()
    {
        WindowDriver app(twoPeople("ultimate x=d4e5 o=a1 f6"));
        // Free cells, and then marks.
        for (const auto& [closed, wrong] : {std::pair{"d5", "b1"}, {"e5", "a1"}}) {
            app.click(closed);
            QVERIFY(app.label("detail").contains("X has already won"));
            app.click(wrong);
            QVERIFY(app.label("detail").contains(wrong == QString("b1")
                                                     ? "Not that board. X has won the centre board"
                                                     : "sent to the top right board"));
        }
        QCOMPARE(app.board().ply(), 1);
        app.hover("h9");
        QVERIFY(app.label("detail").contains("That cell sends"));
    }

    void theKeysFollowTheBoardThatIsDue()
    {
        WindowDriver app(twoPeople("ultimate"));
        app.press(Qt::Key_7);
        QCOMPARE(app.board().ply(), 0);
        for (const Qt::Key key : {Qt::Key_3, Qt::Key_8, Qt::Key_Down})
            app.press(key);
        QVERIFY(app.label("detail").endsWith("sends O to the bottom board."));
        app.press(Qt::Key_Return);
        QCOMPARE(app.position(), "9x9:3:ultimate c7 h3 e7");
    }

    void afterAResignationNoBoardIsDue()
    {
        WindowDriver app(twoPeople("ultimate"));
        app.click("e5");
        app.choose("Resign");
        QVERIFY(!app.activities().top().scene().spoken.contains("must play"));
        QVERIFY(!app.window().board().model().regionOf(cellOf("e5")).isPlayable);
        QCOMPARE(app.spoken("d4"), "d4, empty, centre board");
    }

    void undoInASetUpStopsChoosingTheBoard()
    {
        WindowDriver app(twoPeople());
        app.choose("Set Up");
        app.press(Qt::Key_Escape);
        app.choose("New Game > Ultimate");
        app.choose("Set Up");
        app.pushTask("Choose the Board");
        app.choose("Undo");
        app.click("a1");
        QVERIFY(app.board() == boardOf("3x3 x=a1 turn=x"));
    }

    void aSetUpKeepsAndTurnsTheBoardThatIsDue()
    {
        WindowDriver app(twoPeople("ultimate x=d4e5 f6"));
        app.choose("Set Up");
        app.click("a1");
        app.pushTask("Let X Move Next");
        QCOMPARE(app.board().dueRegion(), cellOf("h8"));
        app.pushTask("Rotate");
        QCOMPARE(app.board().dueRegion(), cellOf("h2"));

        app.pushTask("Choose the Board");
        app.click("d5");
        QVERIFY(app.label("detail").contains("Nobody can be sent"));
        app.pushTask("Allow Any Board");
        QVERIFY(!app.board().dueRegion());
        app.choose("Choose the Board");
        app.click("d9");
        app.pushTask("Finish");
        app.choose("Play From Here");
        QVERIFY(app.board() == boardOf("ultimate x=d6e5f4a9 board=e8"));
    }

    void aBetterMoveGoesInTheBoardThatWasDueBeforeTheMistake()
    {
        WindowDriver app(
            twoPeople("ultimate x=a1b2c3d4e5f6g7h8 o=a7b7c7d9e9f9a4b4c4g9h9 board=h8"));
        app.click("g8 i9");
        app.choose("Review");
        QTRY_VERIFY_WITH_TIMEOUT(app.button("Find a Better Move"), 30'000);
        QCOMPARE(app.board().ply(), 1);
        app.click("h2");
        QVERIFY(app.label("detail").contains("X was sent to the top right board"));
        app.click("i9");
        QTRY_VERIFY(app.task().contains("That is a good move"));
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(UltimateWindowTest)
#include "UltimateWindowTest.moc"
