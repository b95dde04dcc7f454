#include "tests/support/Suite.h"
#include "tests/ui/ShownBoard.h"
#include "ui/board/Disc.h"

#include <QSignalSpy>

using namespace noughts;
using namespace noughts::test;

/// How boards of columns and of small boards are drawn and pointed at.
class LayoutLookTest : public QObject {
    Q_OBJECT

    static QWidget* laneOf(const ShownBoard& board)
    {
        return board.frame.findChild<QWidget*>("dropLane");
    }

private slots:
    void tilesShowWhereToPlayAndWhoHasWon()
    {
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            const ShownBoard board("ultimate x=a1b2c3 o=a7b7c7 e5", theme);
            QCOMPARE(board.colorAt("d4"), theme.activeTile);
            QCOMPARE(board.colorAt("h8"), theme.tile);
            QCOMPARE(board.colorAt("b2", 0.4, 0.4), theme.strongX);
            QCOMPARE(board.colorAt("a8", 0.2), theme.strongO);
        }
    }

    void theBoardsThatAMoveLeadsToAreMarked()
    {
        const ShownBoard board("ultimate x=a1b2c3 e5");
        BoardView& view = board.frame.view();
        const QImage plain = board.cell("i9");
        view.setGhost(Mark::O);
        view.pointAt(cellOf("f6"));
        QCOMPARE(view.look().preview.destinations, std::vector{cellOf("h8")});
        QVERIFY(board.cell("i9") != plain);
        view.pointAt(cellOf("d4"));
        QCOMPARE(view.look().preview.destinations.size(), 8);
        view.pointAt(cellOf("a9"));
        QVERIFY(view.look().preview.destinations.empty() && !view.aimedMove());
        QCOMPARE(board.cell("i9"), plain);
    }

    void aRowOfBoardsIsJoinedByABand()
    {
        // No centre of the three holds a mark of the winner's.
        const ShownBoard board("ultimate o=a1b1c1d1e1f1g1h1 x=b2e2 turn=o i1");
        QCOMPARE(board.colorAt("c2", 0.48), Theme::light().band);
        QCOMPARE(board.colorAt("g2", -0.48), Theme::light().band);
    }

    void aDiscHoversOverItsColumnAndShowsWhereItLands()
    {
        const ShownBoard board("gravity a1");
        const auto laneColor = [&](int column) {
            const QImage lane = laneOf(board)->grab().toImage();
            return lane.pixelColor((lane.height() * QPointF(column + 0.8, 0.6)).toPoint());
        };
        board.frame.view().setGhost(Mark::O);
        board.frame.view().pointAt(cellOf("a6"));
        QCOMPARE(laneColor(0), Theme::light().o);
        QVERIFY(laneColor(3) != Theme::light().o);
        QVERIFY(board.colorAt("a2") != Theme::light().surface);
        QCOMPARE(board.colorAt("a6"), Theme::light().surface);
    }

    void aDiscFallsUnlessAnimationIsOff()
    {
        const ShownBoard board("gravity");
        const auto falling = [&] {
            return FallingDisc::of(board.frame.model(), board.frame.view().look());
        };
        board.frame.model().setBoard(boardOf("gravity d1"));
        QVERIFY(!falling());
        board.frame.view().setAnimated(true);
        board.frame.model().setBoard(boardOf("gravity d1 d2"));
        QCOMPARE(falling()->height, 5);
        QCOMPARE(board.colorAt("d2"), Theme::light().surface);
        board.frame.model().setValues({{cellOf("a1"), {}}});
        QVERIFY(falling());
        QTRY_VERIFY(!falling());
        QCOMPARE(board.colorAt("d2", 0.3, 0.1), Theme::light().o);
    }

    void aDoubleClickInOneColumnDropsOneDisc()
    {
        const ShownBoard board("gravity");
        QWidget* lane = laneOf(board);
        const QSignalSpy chosen(&board.frame.view(), &BoardView::cellChosen);
        QTest::mouseClick(lane, Qt::LeftButton);
        const QPoint at = board.frame.view().rect().center();
        QMouseEvent second(QEvent::MouseButtonDblClick, at, at, Qt::LeftButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(board.frame.view().viewport(), &second);
        QCOMPARE(chosen.size(), 1);
        QCOMPARE(chosen[0][0].value<Cell>(), cellOf("d1"));
    }

    void anyRackFitsItsFrameWithItsLane()
    {
        ShownBoard board("3x3");
        QVERIFY(!laneOf(board));
        for (const char* game :
             {"3x3:3:gravity", "26x3:4:gravity", "3x26:4:gravity", "26x26:4:gravity"}) {
            board.frame.model().setBoard(boardOf(game));
            board.frame.setShowsStones(true);
            QVERIFY(!board.frame.view().showsStones());
            QVERIFY(board.frame.rect().contains(laneOf(board)->geometry() |
                                                board.frame.view().geometry()));
            QCOMPARE(laneOf(board)->geometry().bottom() + 1, board.frame.view().y());
        }
        board.frame.model().setBoard(boardOf("ultimate"));
        QVERIFY(laneOf(board)->isHidden());
    }
};

NOUGHTS_TEST(LayoutLookTest)
#include "LayoutLookTest.moc"
