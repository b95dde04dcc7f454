#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/style/Theme.h"

#include <QApplication>
#include <QClipboard>

using namespace noughts;
using namespace noughts::test;

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void opensOnAPlayableRound()
    {
        WindowDriver app;
        QCOMPARE(app.label("headline"), "Your turn");
        QCOMPARE(app.label("detail"), "3 in a row on 3x3");
        QVERIFY(app.item("Chick")->isChecked());
        app.click("a3");
        QCOMPARE(app.position(), "3x3:3 a3");
        app.click("c3 c1"); // Not the person's turn.
        QTRY_COMPARE(app.label("headline"), "Your turn");
        QCOMPARE(app.board().ply(), 2);
    }

    void theResultShowsWithNextRoundAtHand()
    {
        WindowDriver app(twoPeople());
        app.click("a1 a1 a2 b1 b2 c1");
        QCOMPARE(app.position(), "3x3:3 a1 a2 b1 b2 c1");
        QCOMPARE(app.label("headline"), "Player 1 wins");
        QVERIFY(!QApplication::activeModalWidget());
        QTest::mouseClick(app.window().findChild<QPushButton*>("offer"), Qt::LeftButton);
        QCOMPARE(app.position(), "3x3:3");
        QCOMPARE(app.score(), "1 0 0");
        app.choose("Reset");
        QCOMPARE(app.score(), "0 0 0");
    }

    void everyKeyWorks()
    {
        WindowDriver app(twoPeople());
        for (const Qt::Key key :
             {Qt::Key_Space, Qt::Key_Left, Qt::Key_Left, Qt::Key_Up, Qt::Key_Return, Qt::Key_1})
            app.press(key);
        app.press(Qt::Key_9, Qt::KeypadModifier);
        QCOMPARE(app.position(), "3x3:3 b2 a3 a1 c3");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "3x3:3 b2 a3 a1");
        app.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(app.position(), "3x3:3 b2 a3 a1 c3");
        app.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(app.position(), "3x3:3");
        QApplication::clipboard()->setText("H8I9");
        app.press(Qt::Key_V, Qt::ControlModifier);
        app.press(Qt::Key_1);
        QCOMPARE(app.position(), "15x15:5 h8 i9");
    }

    void aBadPasteLosesNothing()
    {
        WindowDriver app(twoPeople("3x3 b2"));
        QApplication::clipboard()->setText("4x4 <b>x");
        app.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.position(), "3x3:3 b2");
        QVERIFY(app.window().notice().message().contains("\"<b>x\" is not a move"));
    }

    void theMoveListStepsThroughTheGame()
    {
        WindowDriver app(twoPeople("3x3 b2 a1 c3"));
        app.choose("Move List");
        MoveList& list = app.window().page().moveList();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.item(1)).center());
        QCOMPARE(app.position(), "3x3:3 b2");
        list.setFocus();
        app.press(Qt::Key_Down);
        QCOMPARE(app.position(), "3x3:3 b2 a1");
    }

    void undoWorksWhileTheComputerThinks()
    {
        WindowDriver app({"19x19", "--o", "best", "--time", "3600000"});
        app.click("j10");
        QVERIFY(app.item("Move Now")->isEnabled());
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.position(), "19x19:5");
        QVERIFY(!app.item("Move Now")->isEnabled());
        app.click("k10");
        app.choose("Move Now");
        QTRY_COMPARE(app.board().ply(), 2);
        app.click("a1"); // Closing must not wait for this search.
    }

    void theMenuChoosesThePlayers()
    {
        WindowDriver app;
        app.choose("Easy");
        app.choose("Sides > Play as O");
        QTRY_COMPARE(app.position(), "3x3:3 b2");
        app.choose("New Game > 5x5");
        QCOMPARE(app.label("detail"), "4 in a row on 5x5");
        app.choose("First Player > Owl");
        app.choose("Pause");
        QCOMPARE(app.label("headline"), "Paused");
        QCOMPARE(app.round().players, Lineup::of({Level::Hard}, {Level::Easy}));
    }

    void anOverlineIsExplained()
    {
        WindowDriver app(twoPeople("5x5:3:exact a1 a3 b1 c3 d1 e3"));
        app.click("c1");
        QVERIFY(app.label("detail").contains("4 in a row is too long"));
    }

    void aNameStaysTextAndKeepsItsScore()
    {
        WindowDriver app(twoPeople());
        app.click("a1 a2 b1 b2 c1");
        auto* name = app.window().findChild<QLineEdit*>("firstName");
        name->selectAll();
        QTest::keyClicks(name, "<b>%2");
        QTest::keyClick(name, Qt::Key_Return);
        app.settle();
        app.pushTask("Same Player");
        QCOMPARE(app.label("headline"), "<b>%2 wins");
        QCOMPARE(app.window().findChild<QLabel*>("headline")->textFormat(), Qt::PlainText);
        QCOMPARE(app.score(), "1 0 0");
    }

    void escapeGivesUpAChangeOfName()
    {
        WindowDriver app;
        auto* name = app.window().findChild<QLineEdit*>("firstName");
        name->setFocus();
        QTest::keyClicks(name, "zo");
        app.press(Qt::Key_Escape);
        app.press(Qt::Key_9);
        QCOMPARE(name->text(), "You");
        QVERIFY(app.position().startsWith("3x3:3 c3"));
    }

    void aWatcherCanTakeASide()
    {
        WindowDriver app({"--x", "easy", "--o", "hard"});
        app.choose("Sides > Play as O");
        QCOMPARE(app.round().players, Lineup::of({Level::Easy}, {}));
    }

    void aNameTypedAtTheBoardLeavesItThere()
    {
        WindowDriver app(twoPeople("3x3 b2"));
        for (const char letter : std::string_view("tessa, abcdefghijklmnopqrstuvwxyz")) {
            QTest::keyClick(app.window().windowHandle(), letter);
            QCOMPARE(&app.activities().top(), &app.activities().play());
        }
        QCOMPARE(app.position(), "3x3:3 b2");
    }

    void escapeClosesTheInnermostThing()
    {
        WindowDriver app(twoPeople("3x3 b2"));
        app.press(Qt::Key_F11);
        app.choose("Analyse");
        app.choose("Hint");
        app.window().notice().setMessage("A message");
        app.press(Qt::Key_Escape);
        QVERIFY(app.window().notice().isHidden() && !app.hint().isEmpty());
        app.press(Qt::Key_Escape);
        QVERIFY(app.hint().isEmpty() && app.activities().study());
        app.press(Qt::Key_Escape);
        QVERIFY(!app.activities().study() && app.window().isFullScreen());
        app.press(Qt::Key_Escape);
        QVERIFY(!app.window().isFullScreen());
    }

    void aHintGivesWayToAnOfferOfADraw()
    {
        WindowDriver app(twoPeople("3x3 b2"));
        app.choose("Hint");
        app.choose("Offer a Draw");
        QCOMPARE(app.label("headline"), "A draw?");
    }

    void thereAreFiveMenusAndFewItems()
    {
        WindowDriver app(twoPeople());
        for (const auto& [step, second, most] : {std::tuple{"New Round", "Opponent", 42},
                                                 {"New Game > Renju", "Opponent", 47},
                                                 {"New Study", "Study", 47},
                                                 {"Set Up", "Study", 42}}) {
            app.choose(step);
            emit app.window().menus().opponent().aboutToShow();
            QStringList titles;
            int items = 0;
            for (const QAction* title : app.window().menuBar()->actions()) {
                if (!title->isVisible())
                    continue;
                titles << title->iconText();
                for (const QAction* item : title->menu()->actions())
                    items += static_cast<int>(item->isVisible() && !item->isSeparator());
            }
            QCOMPARE(titles, (QStringList{"Game", second, "Coach", "View", "Help"}));
            QCOMPARE_LE(items, most);
        }
    }

    void settingsLast()
    {
        WindowDriver().prefer("Dark");
        WindowDriver app;
        QCOMPARE(app.window().palette().window().color(), Theme::dark().window);
        app.prefer("As the system");
        QTRY_COMPARE(app.window().palette().window().color(), Theme::light().window);
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(WindowTest)
#include "WindowTest.moc"
