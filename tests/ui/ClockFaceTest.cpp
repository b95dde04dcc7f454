#include "tests/support/Suite.h"
#include "ui/panels/ClockLabel.h"
#include "ui/panels/PlayerCard.h"

using namespace noughts;
using namespace std::chrono_literals;

class ClockFaceTest : public QObject {
    Q_OBJECT

private slots:
    void timeIsWrittenForItsSize()
    {
        QCOMPARE(ClockLabel::textOf(10h), "10:00:00");
        QCOMPARE(ClockLabel::textOf(1h), "1:00:00");
        QCOMPARE(ClockLabel::textOf(1h - 1ms), "59:59");
        QCOMPARE(ClockLabel::textOf(10s), "0:10");
        QCOMPARE(ClockLabel::textOf(9999ms), "0:09.9");
        QCOMPARE(ClockLabel::textOf(0s), "0:00.0");
    }

    void aCardShowsAClockOnlyIfItHasOne()
    {
        PlayerCard card("first", nullptr);
        card.resize(240, 70);
        card.display({.name = "Ada"}, false);
        card.show();
        const auto* clock = card.findChild<ClockLabel*>("firstClock");
        QVERIFY(!clock->isVisible());
        card.display({.name = "Ada", .clock = ClockFace{.left = 299s}}, false);
        QVERIFY(clock->isVisible());
        QCOMPARE(clock->accessibleName(), "Time left for Ada: 4:59");
        card.display({.name = "Ada"}, false);
        QVERIFY(!clock->isVisible());
    }

    void itWakesOnlyWhileItRunsInSight()
    {
        ClockLabel clock;
        const auto* timer = clock.findChild<QTimer*>();
        clock.show();
        clock.display({.left = 1h}, Mark::X, "Ada");
        QVERIFY(!timer->isActive());
        clock.display({.left = 1h, .isRunning = true}, Mark::X, "Ada");
        QVERIFY(timer->isActive() && timer->interval() <= 1000);
        clock.hide();
        QVERIFY(!timer->isActive());
        clock.show();
        QVERIFY(timer->isActive());
        clock.display({.left = 0s, .isRunning = true}, Mark::X, "Ada");
        QVERIFY(!timer->isActive());
    }

    void theWarningBeginsAtTheLowTime()
    {
        ClockLabel clock;
        clock.display({.left = 20001ms, .low = 20s}, Mark::X, "Ada");
        QVERIFY(!clock.isLow() && clock.accessibleDescription().isEmpty());
        clock.display({.left = 20s, .low = 20s}, Mark::X, "Ada");
        QVERIFY(clock.isLow());
        QCOMPARE(clock.accessibleDescription(), "running low");
    }
};

NOUGHTS_TEST(ClockFaceTest)
#include "ClockFaceTest.moc"
