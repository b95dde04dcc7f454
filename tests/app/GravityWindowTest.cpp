#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

using namespace noughts;
using namespace noughts::test;

class GravityWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void clicksDigitsAndArrowsDropIntoTheColumn()
    {
        WindowDriver app(twoPeople("gravity"));
        QVERIFY(app.label("detail").contains("Click a column"));
        app.click("d6 d1");
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_8, Qt::Key_7, Qt::Key_Left, Qt::Key_Return})
            app.press(key);
        QCOMPARE(app.position(), "7x6:4:gravity d1 d2 a1 g1 f1");
        QCOMPARE(app.spoken("d6"), "d6, empty, a disc falls to d3");
        QCOMPARE(app.spoken("d3"), "d3, empty");
    }

    void aWideBoardHasNineKeys()
    {
        WindowDriver app(twoPeople("12x4:4:gravity"));
        app.press(Qt::Key_9);
        QCOMPARE(app.position(), "12x4:4:gravity i1");
    }

    void aFullColumnSaysSo()
    {
        WindowDriver app(twoPeople("gravity a a a a a a"));
        app.click("a2");
        QCOMPARE(app.label("detail"), "That column is full");
        app.press(Qt::Key_2);
        QVERIFY(!app.label("detail").contains("full"));
        app.press(Qt::Key_1);
        QCOMPARE(app.label("detail"), "That column is full");
        QCOMPARE(app.spoken("a6"), "a6, O, full column");
        QCOMPARE(app.board().ply(), 7);
    }

    void noDiscFloatsInASetUp()
    {
        WindowDriver app(twoPeople("gravity d1 d2 d3"));
        app.choose("Set Up");
        QVERIFY(!app.button("Rotate") && !app.canChoose("Turn the Board"));
        app.click("a5 d1");
        app.activities().top().chooseOther(cellOf("a6"));
        app.pushTask("Mirror");
        app.pushTask("Finish");
        QVERIFY(app.board() == boardOf("gravity x=g1d2 o=d1g2 turn=o"));
    }

    void aBetterMoveIsDroppedOnTheBoardBeforeTheMistake()
    {
        WindowDriver app(twoPeople("4x4:4:gravity x=a1a2a3 o=b1b2 turn=o"));
        app.click("d4 a4");
        app.choose("Review");
        QTRY_VERIFY(app.button("Find a Better Move"));
        app.click("d4");
        QCOMPARE(app.board().ply(), 1);
        app.click("c4");
        QTRY_VERIFY(app.task().contains("Not quite"));
        app.click("a1");
        QTRY_VERIFY(app.task().contains("That is a good move"));
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(GravityWindowTest)
#include "GravityWindowTest.moc"
