#include "tests/support/Suite.h"
#include "ui/MainWindow.h"
#include "ui/style/FlatStyle.h"

#include <QMenuBar>
#include <QSignalSpy>

using namespace noughts;

namespace {

Scene sceneOffering(const QList<Command>& offers)
{
    return {.headline = "Ada, choose a side", .detail = "Or add two marks.", .offers = offers};
}

void displayAndLayOut(MainWindow& window, const Scene& scene)
{
    window.display(scene);
    // A layout's request may bring another in the widget above it.
    for (int pass = 0; pass < 6; ++pass)
        QCoreApplication::processEvents();
}

QRect rectInWindow(const QWidget& widget)
{
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

} // namespace

class OffersTest : public QObject {
    Q_OBJECT

private slots:
    void threeOffersFitAndLeaveTheBoardStill()
    {
        MainWindow window;
        window.show();
        for (const QSize size : {window.minimumSize(), QSize(700, 1100), QSize(840, 720)}) {
            window.resize(size);
            displayAndLayOut(window, sceneOffering({}));
            const QRect board = rectInWindow(window.board());
            displayAndLayOut(window,
                             sceneOffering({Command::TakeX, Command::TakeO, Command::OfferTen}));
            QCOMPARE(rectInWindow(window.board()), board);
            const auto* headline = window.findChild<QLabel*>("headline");
            QVERIFY(headline->width() >=
                    headline->fontMetrics().horizontalAdvance(headline->text()));
            QRegion taken = rectInWindow(*headline);
            for (const char* name : {"offer", "secondOffer", "thirdOffer"}) {
                const auto* button = window.findChild<QPushButton*>(name);
                QCOMPARE(button->visibleRegion().boundingRect().size(), button->size());
                QVERIFY(button->width() >= button->sizeHint().width());
                QVERIFY(!taken.intersects(rectInWindow(*button)));
                taken += rectInWindow(*button);
            }
        }
    }

    void theSceneSaysWhetherThereIsAMainChoice()
    {
        MainWindow window;
        const auto* first = window.findChild<QPushButton*>("offer");
        Scene even = sceneOffering({Command::NextRound, Command::Review});
        even.hasMainOffer = false;
        window.display(even);
        QVERIFY(!first->property(FlatStyle::isMainProperty).toBool());
        window.display(sceneOffering({Command::NextRound}));
        QVERIFY(first->property(FlatStyle::isMainProperty).toBool());
    }

    void tabReachesEachInOrder()
    {
        MainWindow window;
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        displayAndLayOut(window, sceneOffering({Command::TakeX, Command::TakeO, Command::AddTwo}));
        for (int press = 0; press < 30 && window.focusWidget()->objectName() != "offer"; ++press)
            QTest::keyClick(window.focusWidget(), Qt::Key_Tab);
        for (const char* name : {"secondOffer", "thirdOffer"}) {
            QTest::keyClick(window.focusWidget(), Qt::Key_Tab);
            QCOMPARE(window.focusWidget()->objectName(), name);
        }
        const QSignalSpy added(window.commands()[Command::AddTwo], &QAction::triggered);
        QTest::keyClick(window.focusWidget(), Qt::Key_Space);
        QCOMPARE(added.count(), 1);
    }

    void noMenuRepeatsAMnemonic()
    {
        const MainWindow window;
        for (const QAction* title : window.menuBar()->actions()) {
            QList<QKeySequence> used;
            for (const QAction* item : title->menu()->actions()) {
                const QKeySequence key = QKeySequence::mnemonic(item->text());
                QVERIFY2(key.isEmpty() || !used.contains(key), qPrintable(item->text()));
                used << key;
            }
        }
    }
};

NOUGHTS_TEST(OffersTest)
#include "OffersTest.moc"
