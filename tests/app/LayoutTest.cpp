#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

using namespace noughts;
using namespace noughts::test;

namespace {

void layOut()
{
    // A layout's request may bring another in the widget above it.
    for (int pass = 0; pass < 6; ++pass)
        QCoreApplication::processEvents();
}

QRect rectOf(const QWidget& widget)
{
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

QRect placeOf(const QWidget& widget)
{
    layOut();
    return rectOf(widget);
}

/// The buttons and texts that cannot be seen whole without scrolling, other than those that a
/// notice has taken the place of.
QStringList outOfSight(MainWindow& window)
{
    layOut();
    QStringList hidden;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const QString text = widget->property("text").toString();
        const auto isCovering = [widget](const NoticeBar* notice) {
            return notice->isVisible() && !notice->isAncestorOf(widget) &&
                   !widget->inherits("QAbstractButton") &&
                   rectOf(*notice->parentWidget()).intersects(rectOf(*widget));
        };
        if (widget->isVisible() && !text.isEmpty() &&
            std::ranges::none_of(window.findChildren<NoticeBar*>(), isCovering) &&
            widget->visibleRegion().boundingRect().size() != widget->size())
            hidden << text;
    }
    return hidden;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void aWideButtonCutsNothingOffANotice()
    {
        WindowDriver app(twoPeople());
        NoticeBar& notice = app.window().notice();
        notice.display({QString("word ").repeated(30), Button{QString(24, u'x'), [] {}}});
        const QLabel& text = *notice.findChild<QLabel*>();
        QCOMPARE_GE(placeOf(text).height(), text.heightForWidth(text.width()));
        for (const QPushButton* button : notice.findChildren<QPushButton*>())
            QCOMPARE_GE(button->width(), button->sizeHint().width());
    }

    void everyShapeShowsAllAndKeepsTheBoardStill_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("isScoreAbove");
        QTest::addColumn<int>("leastBoard");
        QTest::newRow("usual") << QSize(900, 740) << true << 470;
        QTest::newRow("maximised") << QSize(1920, 1050) << false << 860;
        QTest::newRow("low") << QSize(600, 448) << false << 330;
        QTest::newRow("portrait") << QSize(700, 1100) << true << 610;
        QTest::newRow("small") << QSize(420, 520) << true << 280;
    }

    void everyShapeShowsAllAndKeepsTheBoardStill()
    {
        QFETCH(QSize, size);
        QFETCH(bool, isScoreAbove);
        QFETCH(int, leastBoard);
        WindowDriver app(twoPeople());
        MainWindow& window = app.window();
        window.resize(size);
        const QRect board = placeOf(window.board().view());
        QCOMPARE(window.size(), size);
        QCOMPARE(placeOf(window.page().scoreboard()).bottom() < board.top(), isScoreAbove);
        QCOMPARE_GE(board.width(), leastBoard);

        app.click("a1 b1");
        app.choose("Hint");
        QTRY_VERIFY(window.board().model().pointer().move);
        QCOMPARE(placeOf(window.board().view()), board);
        QCOMPARE(outOfSight(window).join('|'), "");
        app.click("b2 c3 a2 a3 c2");
        for (const char* item : {"Copy", "New Round", "Undo"}) {
            app.choose(item);
            QCOMPARE(placeOf(window.board().view()), board);
            QVERIFY2(window.page().scoreboard().isVisible(), item);
            QCOMPARE(outOfSight(window).join('|'), "");
        }
        app.choose("Review");
        QTRY_VERIFY(app.button("Show Me Why"));
        QCOMPARE(outOfSight(window).join('|'), "");
    }

    void textGrowsWithTheWindowAndShrinksAgain()
    {
        WindowDriver app;
        const auto heightsAt = [&](const QSize& size) {
            app.window().resize(size);
            layOut();
            return std::pair(app.window().findChild<QLabel*>("headline")->fontMetrics().height(),
                             app.nameField("first").fontMetrics().height());
        };
        const auto usual = heightsAt({840, 720});
        const auto large = heightsAt({1920, 1080});
        QVERIFY(large.first >= 1.3 * usual.first && large.second >= 1.3 * usual.second);
        QCOMPARE(heightsAt({840, 720}), usual);
        app.choose("New Game");
        heightsAt({1920, 1080});
        QCOMPARE(app.button("Play")->fontMetrics().height(), large.second);
        app.press(Qt::Key_F11);
        QVERIFY(app.window().isFullScreen());
    }

    void aSmallBoardHasAMoveListOnlyWhenAsked()
    {
        WindowDriver app(twoPeople("3x3 b2 a1"));
        const MoveList& list = app.window().page().moveList();
        const auto isListedAfter = [&](const char* item) {
            app.choose(item);
            layOut();
            return list.isVisible();
        };
        QVERIFY(!isListedAfter("New Round") && !isListedAfter("New Game > Gravity"));
        QVERIFY(isListedAfter("New Game > Gomoku") && list.look().namesCells);
        QVERIFY(!isListedAfter("New Game > Tic-tac-toe"));
        QVERIFY(isListedAfter("Move List") && !list.look().namesCells);
        const QRect board = placeOf(app.window().board().view());
        app.prefer("Always");
        QVERIFY(list.look().namesCells);
        QCOMPARE(placeOf(app.window().board().view()), board);
    }

    void moveNowShowsOnlyWhileItCanBeUsed()
    {
        WindowDriver app({"19x19 j10", "--o", "best", "--time", "3600000"});
        auto* shown = app.window().findChild<QAction*>("moveNow");
        QTRY_VERIFY(shown->isVisible());
        shown->trigger();
        QTRY_COMPARE(app.board().ply(), 2);
        QVERIFY(!shown->isVisible());
    }

    void tabReachesEveryButton()
    {
        WindowDriver app(twoPeople());
        app.click("a1 a2 b1 b2 c1");
        app.settle();
        app.window().notice().display({"A notice", Button{"Answer", [] {}}});
        layOut();
        QSet<const QWidget*> reached;
        for (int press = 0; press < 40; ++press) {
            app.press(Qt::Key_Tab);
            reached << app.window().focusWidget();
        }
        int buttons = 0;
        for (const QAbstractButton* button : app.window().findChildren<QAbstractButton*>()) {
            if (!button->isVisible() || !button->isEnabled())
                continue;
            QVERIFY2(reached.contains(button), qPrintable(button->text()));
            ++buttons;
        }
        QVERIFY(buttons >= 10);
    }

    void historyFitsASmallScreen()
    {
        WindowDriver app;
        const QSize least = app.openHistory().window()->minimumSizeHint();
        QCOMPARE(least.boundedTo({900, 480}), least);
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(LayoutTest)
#include "LayoutTest.moc"
