#include "tests/support/Suite.h"
#include "tests/ui/Pixels.h"
#include "tests/ui/ShownBoard.h"
#include "ui/board/StoneCellPainter.h"

using namespace noughts;
using namespace noughts::test;

namespace {

QString starPointsOf(const Rules& rules)
{
    QStringList names;
    for (const Cell cell : Board(rules).freeCells()) {
        if (isStarPoint(rules, cell))
            names << nameOf(cell);
    }
    return names.join(u' ');
}

} // namespace

class BoardLookTest : public QObject {
    Q_OBJECT

private slots:
    void theWinningLineIsABandBehindTheMarks()
    {
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            const ShownBoard board("3x3:3 a3 a1 b2 b1 c1", theme);
            for (const char* cell : {"a3", "b2", "c1"}) {
                for (const double along : {-0.18, 0.0, 0.18}) {
                    QCOMPARE(board.colorAt(cell, along, along), theme.strongX);
                    QCOMPARE(board.colorAt(cell, along, -along), theme.strongX);
                }
                QCOMPARE(board.colorAt(cell, 0.2, 0), theme.band);
            }
            QCOMPARE(board.colorAt("b1"), theme.window);
        }
    }

    void aDiagonalWinningLineHasNoNotch()
    {
        const ShownBoard board("3x3:3 a3 a1 b2 b1 c1");
        QCOMPARE(board.colorAt("a3", 0.45, 0.45), Theme::light().band);
        QCOMPARE(board.colorAt("b3", -0.47, 0.47), Theme::light().band);
        QCOMPARE(board.colorAt("a2", 0.47, -0.47), Theme::light().band);
    }

    void aLosingLineIsNotGolden()
    {
        ShownBoard board("misere a3 a1 b2 b1 c1");
        QCOMPARE(board.colorAt("b2", 0.2, 0), Theme::light().losingBand);
        QCOMPARE(pixelsOf(board.whole(), Theme::light().band), 0);
    }

    void stonesAndDiscsWinOnABandToo()
    {
        ShownBoard stones("15x15:5 d4 a1 e5 a3 f6 a5 g7 a7 h8");
        stones.frame.setShowsStones(true);
        QCOMPARE(stones.colorAt("e5", 0.45, -0.45), Theme::woodOf(stones.frame.palette()).band);
        const ShownBoard discs("gravity a1 a2 b1 b2 c1 c2 d1");
        QCOMPARE(discs.colorAt("b1", 0.48), Theme::light().star);
    }

    void theBoardFillsAFrameOfItsProportions()
    {
        for (const char* game : {"3x3", "gravity", "ultimate", "15x15:5", "12x4:4"}) {
            ShownBoard board(game);
            board.frame.setShowsStones(true);
            board.frame.resize(
                board.frame.proportions().scaled(900, 900, Qt::KeepAspectRatio).toSize());
            const QRect cells = board.frame.view().geometry();
            QVERIFY2(cells.width() > 0.91 * board.frame.width(), game);
            QVERIFY2(cells.bottom() > 0.93 * board.frame.height(), game);
        }
    }

    void theWoodHoldsTheCoordinates()
    {
        ShownBoard board("15x15:5");
        board.frame.setShowsStones(true);
        const QPoint leftOfRows = board.frame.view().pos() + QPoint(-15, 100);
        QCOMPARE(board.whole().pixelColor(leftOfRows),
                 Theme::woodOf(board.frame.palette()).surface);
    }

    void aNumberedMarkKeepsItsColour()
    {
        const ShownBoard board("15x15:5 h8 a1");
        const QImage plain = board.cell("h8");
        board.frame.view().setShowsMoveNumbers(true);
        const QImage numbered = board.cell("h8");
        QVERIFY(numbered != plain);
        QVERIFY(pixelsOf(numbered, Theme::light().x) > pixelsOf(plain, Theme::light().x) / 3);
    }

    void theMarkThatVanishesIsDottedAndNoGhost()
    {
        const ShownBoard board("vanishing a1 b2 a2 a3 c1 c2");
        QCOMPARE(board.colorAt("a1"), Theme::light().x);
        QVERIFY(3 * pixelsOf(board.cell("a1"), Theme::light().x) <
                2 * pixelsOf(board.cell("a2"), Theme::light().x));
        board.frame.view().setGhost(Mark::X);
        board.frame.view().pointAt(cellOf("b3"));
        QVERIFY(board.colorAt("b3") != Theme::light().window);
        QCOMPARE(pixelsOf(board.cell("b3"), Theme::light().x), 0);
    }

    void aNumberedLineRunsOverTakenCellsAndComesBack()
    {
        const ShownBoard board("vanishing a1 b2 a2 a3 c1 c2");
        Pointer pointer;
        for (const char* cell : {"b3", "a1", "b2", "b3", "a1"}) {
            const QImage before = board.cell(cell);
            pointer.line.push_back(
                {cellOf(cell), moverAfter(static_cast<int>(pointer.line.size()))});
            board.frame.model().setPointer(pointer);
            QVERIFY2(board.cell(cell) != before, cell);
        }
        QCOMPARE(board.frame.model().indexOf(cellOf("b3")).data(Qt::AccessibleTextRole),
                 "b3, empty, move 1 of the line shown, move 4 of the line shown");
    }

    void coordinatesNeverMoveTheBoard()
    {
        Rng random(3);
        for (int sample = 0; sample < 20; ++sample) {
            ShownBoard board(textOf(Board(randomRules(26, random))));
            board.frame.resize(240 + randomBelow(500, random), 240 + randomBelow(500, random));
            const QImage bare = board.whole();
            const QRect place = board.frame.view().geometry();
            board.frame.setShowsCoordinates(true);
            QVERIFY(board.whole() != bare);
            QCOMPARE(board.frame.view().geometry(), place);
        }
    }

    void thePointerDoesNotShowCoordinates()
    {
        ShownBoard board("3x3");
        const QRect leftMargin(0, 0, board.frame.view().x(), board.frame.height());
        const QImage bare = board.whole().copy(leftMargin);
        board.frame.model().setPointer({cellOf("b2"), {}});
        QCOMPARE(board.whole().copy(leftMargin), bare);
    }

    void coordinatesGrowWithTheBoard()
    {
        ShownBoard board("3x3");
        board.frame.setShowsCoordinates(true);
        const int small = pixelsOf(board.whole(), Theme::light().mutedText);
        board.frame.resize(1200, 1200);
        QVERIFY(pixelsOf(board.whole(), Theme::light().mutedText) > 2 * small);
    }

    void stonesAreBlackAndWhiteOnIntersections()
    {
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            ShownBoard board("15x15:5 h8 h9 a1", theme);
            board.frame.setShowsStones(true);
            const QPalette palette = theme.palette();
            const Theme& wood = Theme::woodOf(palette);
            QVERIFY(board.colorAt("h8").lightness() < 70);
            QVERIFY(board.colorAt("h9").lightness() > 220);
            QCOMPARE(board.colorAt("c3", 0.3, 0.3), wood.surface);
            QCOMPARE(board.colorAt("d4"), wood.grid);
        }
    }

    void smallBoardsKeepXAndO()
    {
        ShownBoard board("3x3 b2");
        const QImage marks = board.whole();
        board.frame.setShowsStones(true);
        QCOMPARE(board.whole(), marks);
        board.frame.model().setBoard(boardOf("7x7"));
        QVERIFY(board.frame.view().showsStones());
        board.frame.model().setBoard(boardOf("19x6"));
        QVERIFY(!board.frame.view().showsStones());
    }

    void stonesShowWhatMarksShow()
    {
        const QString four = "15x15:5 d4 a1 e5 a3 f6 a5 g7 a7";
        ShownBoard board(four);
        board.frame.setShowsStones(true);
        BoardModel& model = board.frame.model();
        const auto changes = [&](const QString& cell, const std::function<void()>& act) {
            const QImage before = board.cell(cell);
            act();
            return board.cell(cell) != before;
        };
        QVERIFY(changes("h8", [&] { model.setPointer({cellOf("h8"), {}}); }));
        QVERIFY(changes("e5", [&] { model.setPointer({{}, {cellOf("e5")}}); }));
        QVERIFY(changes("k2", [&] { model.setValues({{cellOf("k2"), {.shortText = "55"}}}); }));
        QVERIFY(changes("a7", [&] { model.setBoard(boardOf(four + " o1")); }));
        QVERIFY(changes("e5", [&] { model.setBoard(boardOf(four + " h8")); }));
        QVERIFY(changes("a3", [&] { board.frame.view().setShowsMoveNumbers(true); }));
    }

    void starPointsAreTheUsualOnes()
    {
        QCOMPARE(starPointsOf({7, 7, 5}), "d4");
        QCOMPARE(starPointsOf({9, 9, 5}), "c3 g3 e5 c7 g7");
        QCOMPARE(starPointsOf({15, 15, 5}), "d4 l4 h8 d12 l12");
        QCOMPARE(starPointsOf({19, 19, 5}), "d4 j4 p4 d10 j10 p10 d16 j16 p16");
        QCOMPARE(starPointsOf({20, 20, 5}), "d4 q4 d17 q17");
    }
};

NOUGHTS_TEST(BoardLookTest)
#include "BoardLookTest.moc"
