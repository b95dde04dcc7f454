#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"
#include "ui/board/BoardFrame.h"
#include "ui/dialogs/RulesDialog.h"
#include "ui/style/Theme.h"

#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QSignalSpy>

using namespace noughts;
using namespace noughts::test;

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void modelKeepsQtsContract()
    {
        BoardModel model;
        const QAbstractItemModelTester tester(&model);
        Rng random(1);
        for (int sample = 0; sample < 20; ++sample) {
            Game game = randomGame(randomRules(8, random), 64, random);
            for (int step = 0; step < 10; ++step) {
                game.seek(randomBelow(game.length() + 1, random));
                model.setBoard(game.board());
            }
            QCOMPARE(model.rowCount(), game.rules().height());
            QCOMPARE(model.columnCount(), game.rules().width());
        }
    }

    void aMoveReportsOnlyTheCellsThatChanged()
    {
        BoardModel model;
        model.setBoard(boardOf("26x26:5 a1"));
        const QSignalSpy changes(&model, &BoardModel::dataChanged);
        model.setBoard(boardOf("26x26:5 a1 z26"));
        QCOMPARE(changes.size(), 2);
    }

    void cellsAreNamedForScreenReaders()
    {
        BoardFrame frame;
        frame.model().setBoard(boardOf("4x3:3 b2 d3"));
        auto* table = QAccessible::queryAccessibleInterface(&frame.view())->tableInterface();
        QCOMPARE(table->cellAt(1, 1)->text(QAccessible::Name), "b2, X");
        QCOMPARE(table->cellAt(0, 3)->text(QAccessible::Name), "d3, O");
        QCOMPARE(table->cellAt(2, 0)->text(QAccessible::Name), "a1, empty");
    }

    void cellsAreSquareAndCentred()
    {
        for (const char* rules : {"3x3", "26x3", "4x19"}) {
            BoardFrame frame;
            frame.resize(701, 433);
            frame.show();
            frame.model().setBoard(boardOf(rules));
            const QRect last = frame.view().visualRect(
                frame.model().index(frame.model().rowCount() - 1, frame.model().columnCount() - 1));
            QCOMPARE(last.width(), last.height());
            QCOMPARE(last.bottomRight(), frame.view().rect().bottomRight());
            QVERIFY(frame.rect().contains(frame.view().geometry()));
            // The room for the coordinates below has no match above.
            const QPoint off = frame.view().geometry().center() - frame.rect().center();
            QVERIFY(std::abs(off.x()) <= 1 && off.y() <= 0 && off.y() >= -9);
        }
    }

    void aFinishedBoardStillReportsClicksAndKeys()
    {
        BoardFrame frame;
        frame.show();
        frame.model().setBoard(boardOf("3x3:3 a3 a1 b2 b1 c1"));
        BoardView& view = frame.view();
        const QSignalSpy chosen(&view, &BoardView::cellChosen);
        QTest::mouseClick(view.viewport(), Qt::LeftButton);
        QTest::keyClick(&view, Qt::Key_Return);
        QTest::keyClick(&view, Qt::Key_Space);
        QCOMPARE(chosen.size(), 3);
        QKeyEvent held(QEvent::KeyPress, Qt::Key_Space, {}, {}, true);
        QCoreApplication::sendEvent(&view, &held);
        QCOMPARE(chosen.size(), 3);
    }

    void aDoubleClickIsTwoChoicesOnlyOnTwoCellsOfOneRound_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("between");
        QTest::addColumn<QString>("secondCell");
        QTest::addColumn<int>("choices");
        const QString won = "3x3 a3 a1 b2 b1 c1";
        QTest::newRow("same cell") << "3x3" << "3x3 c1" << "c1" << 1;
        QTest::newRow("two cells") << "3x3" << "3x3 c1" << "c2" << 2;
        QTest::newRow("ends the round") << "3x3 a3 a1 b2 b1" << won << "c2" << 1;
        QTest::newRow("starts the next") << won << "3x3" << "c2" << 1;
    }

    void aDoubleClickIsTwoChoicesOnlyOnTwoCellsOfOneRound()
    {
        QFETCH(QString, before);
        QFETCH(QString, between);
        QFETCH(QString, secondCell);
        BoardFrame frame;
        frame.show();
        BoardView& view = frame.view();
        const auto send = [&](QEvent::Type type, const QString& cell) {
            const QPoint at = view.visualRect(frame.model().indexOf(cellOf(cell))).center();
            QMouseEvent event(type, at, view.mapToGlobal(at), Qt::LeftButton, Qt::LeftButton, {});
            QCoreApplication::sendEvent(view.viewport(), &event);
        };
        const QSignalSpy chosen(&view, &BoardView::cellChosen);
        frame.model().setBoard(boardOf(before));
        send(QEvent::MouseButtonPress, "c1");
        frame.model().setBoard(boardOf(between));
        send(QEvent::MouseButtonDblClick, secondCell);
        QTEST(static_cast<int>(chosen.size()), "choices");
    }

    void theSidesDifferInGreyscale()
    {
        for (const Theme& theme : {Theme::light(), Theme::dark()})
            QVERIFY(std::abs(qGray(theme.x.rgb()) - qGray(theme.o.rgb())) > 40);
    }

    void theDialogCannotHoldInvalidRules()
    {
        const RulesDialog dialog({Rules(9, 9, 9, Overline::DoesNotWin)});
        dialog.findChild<QSpinBox*>("width")->setValue(1);
        dialog.findChild<QSpinBox*>("height")->setValue(4);
        QCOMPARE(dialog.terms().rules, Rules(3, 4, 4, Overline::DoesNotWin));
        dialog.findChild<QSpinBox*>("width")->setValue(99);
        dialog.findChild<QSpinBox*>("winLength")->setValue(99);
        QCOMPARE(dialog.terms().rules, Rules(26, 4, 26, Overline::DoesNotWin));
    }
};

NOUGHTS_TEST(BoardTest)
#include "BoardTest.moc"
