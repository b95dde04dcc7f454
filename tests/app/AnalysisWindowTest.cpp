#include "app/wording/ReviewWords.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

using namespace noughts;
using namespace noughts::test;

/// The engine's moves on the board, the drawn tree, a study's keys and layout, and kept reviews.
class AnalysisWindowTest : public QObject {
    Q_OBJECT

    static constexpr auto branching =
        "(;SZ[15]RU[Renju]PB[Ada]PW[Bo];B[hh](;W[hg];B[ig])(;W[ig]C[Why];B[gg]))";

    static QString moves(WindowDriver& app) { return app.position().section(u' ', 1); }

    static QRect placeOf(const QWidget& widget)
    {
        // A layout's request may bring another in the widget above it.
        for (int pass = 0; pass < 6; ++pass)
            QCoreApplication::processEvents();
        return {widget.mapTo(widget.window(), QPoint()), widget.size()};
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void theEnginesMovesShowOnTheirCellsAndALineIsPreviewed()
    {
        WindowDriver app(twoPeople("3x3 b2 a2"));
        app.choose("Engine Lines");
        auto* lines = app.window().findChild<QListWidget*>("engineLines");
        QTRY_VERIFY(lines->count() == 3 && lines->item(2)->text().startsWith("Win"));
        const BoardModel& model = app.window().board().model();
        const BoardView& board = app.window().board().view();
        const auto lineAt = [&](int row) { return lines->item(row)->text().section(", ", 1); };
        const auto previewed = [&] {
            QStringList names;
            for (const Cell cell : board.look().preview.line)
                names << QString::fromStdString(cellName(cell));
            return names.join(u' ');
        };
        QCOMPARE(model.values().size(), 3U);
        QCOMPARE(model.values().at(cellOf(lineAt(1).left(2))).rank, 1);

        const QPoint second = lines->visualItemRect(lines->item(1)).center();
        QMouseEvent move(QEvent::MouseMove, second, lines->mapToGlobal(second), {}, {}, {});
        QCoreApplication::sendEvent(lines->viewport(), &move);
        QCOMPARE(previewed(), lineAt(1));
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(lines->viewport(), &leave);
        QCOMPARE(previewed(), "");

        lines->setFocus(Qt::TabFocusReason);
        QCOMPARE(previewed(), lineAt(0));
        app.press(Qt::Key_Down);
        QCOMPARE(previewed(), lineAt(1));
        app.window().setFocus();
        app.hover(lineAt(2).left(2));
        QCOMPARE(previewed(), lineAt(2));

        app.choose("Engine Lines");
        QVERIFY(model.values().empty() && previewed().isEmpty());
    }

    void arrowsStepAndWithShiftMoveTheCursor()
    {
        WindowDriver app(twoPeople());
        app.paste(branching);
        QStringList seen;
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down,
                                  Qt::Key_End, Qt::Key_Left, Qt::Key_Up}) {
            app.press(key);
            seen << moves(app);
        }
        QCOMPARE(seen.join(u'|'), "|h8|h8 h9|h8 i9|h8 i9 g9|h8 i9|h8 h9");
        app.press(Qt::Key_Left, Qt::ShiftModifier);
        app.press(Qt::Key_Down, Qt::ShiftModifier);
        app.press(Qt::Key_Space);
        QCOMPARE(moves(app), "h8 h9 g7");

        app.backToPlay();
        app.press(Qt::Key_Left);
        app.press(Qt::Key_Space);
        QCOMPARE(moves(app), "a2");
    }

    void theTreeIsClickedWalkedAndSpoken()
    {
        WindowDriver app(twoPeople());
        app.paste(branching);
        VariationTree& view = app.window().page().treePanel().tree();
        const GameTree& tree = app.activities().study()->study().tree();
        const GameTree::Node main = tree.firstChild(tree.firstChild(GameTree::root));
        placeOf(view);
        const QRect other = view.rectOf(tree.nextSibling(main));
        QCOMPARE(other.topLeft(), view.rectOf(main).bottomLeft() + QPoint(0, 1));
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, other.center());
        QCOMPARE(moves(app), "h8 i9");
        QCOMPARE(view.accessibleDescription(), "2. White i9, variation 2 of 2, has a comment");

        view.setFocus();
        app.press(Qt::Key_Right);
        app.press(Qt::Key_Up);
        QCOMPARE(moves(app), "h8 h9 i9");
        QCOMPARE(view.accessibleDescription(), "3. Black i9, end of the line");
    }

    void aStudyFillsTheWindowAndNamesItsPlayers()
    {
        WindowDriver app(twoPeople());
        app.paste(branching);
        app.click("h8 h9 i9 a1 i8 a2 j8 a3 k8 a4 l8"); // The engine has nothing to think of then.
        app.choose("Engine Lines");
        const Page& page = app.window().page();
        app.window().resize(900, 740);
        QCOMPARE_GE(placeOf(page.board()).height(), 540);
        QVERIFY(!page.scoreboard().isVisible());
        QCOMPARE(app.label("player"), "Black: Ada");
        for (const QWidget* card : std::initializer_list<const QWidget*>{
                 &page.enginePanel(), &page.treePanel(), &page.commentPanel()}) {
            QCOMPARE(placeOf(*card).left(), placeOf(page.enginePanel()).left());
            QCOMPARE(card->visibleRegion().boundingRect().size(), card->size());
        }
        app.window().resize(1920, 1050);
        QCOMPARE_GT(placeOf(page.treePanel()).left(), placeOf(page.enginePanel()).right());
        QCOMPARE_GT(placeOf(page.treePanel()).right(), 1880);
    }

    void aReviewIsKeptWithItsMarksCommentsAndRefutations()
    {
        {
            WindowDriver app(twoPeople("3x3 b2 a2"));
            app.choose("Review");
            QTRY_VERIFY(app.canChoose("Keep as a Study"));
            app.choose("Keep as a Study");
            QTRY_VERIFY(app.activities().study());
            app.settle();
        }
        WindowDriver app;
        app.openHistory();
        QTest::keyClick(app.window().findChild<QTableView*>("picks"), Qt::Key_Return);
        app.settle();
        const Study& study = app.activities().study()->study();
        const GameTree& tree = study.tree();
        QCOMPARE(moves(app), "b2 a2");
        QCOMPARE(study.game().game.length(), 2);
        const GameTree::Notes& notes = tree.notes(study.place());
        QCOMPARE(notes.labels.at(cellOf("a2")), "??");
        QVERIFY(notes.comment.starts_with("Move 2: O plays a2, which loses."));

        const auto endOf = [&](GameTree::Node node) {
            return tree.lineThrough(tree.endOfLine(node), Rules()).game.board();
        };
        QCOMPARE(endOf(study.place()).outcome().result, Result::XWins);
        const Cell better = tree.move(tree.nextSibling(study.place()));
        QVERIFY(better.column != 1 && better.row != 1);
        QCOMPARE(tree.notes(tree.nextSibling(study.place())).comment,
                 "This keeps the draw. In the game, O played a2.");
        QVERIFY(tree.notes(tree.firstChild(study.place()))
                    .comment.starts_with("This is the best play that was found after move 2."));
    }

    void aReviewCallsThePlayersByName()
    {
        WindowDriver app(twoPeople());
        app.paste("(;GM[4]SZ[3]PB[Ada %2]PW[Bo];B[bb];W[ab])");
        app.choose("Review");
        QTRY_COMPARE(app.task(), "Move 2: Bo gives Ada %2 a way to win.");
        QCOMPARE(SideWords::name(Mark::X, Rules()), "X");
        app.choose("Keep as a Study");
        QTRY_VERIFY(app.activities().study());
        QVERIFY(app.activities().study()->study().comment().starts_with("Move 2: Bo plays a2"));
        QCOMPARE(ReviewWords::namesFor("You", "Fox"), (SideWords::Names{"", "Fox"}));
        QCOMPARE(ReviewWords::namesFor("Bo", "Bo"), SideWords::Names());
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(AnalysisWindowTest)
#include "AnalysisWindowTest.moc"
