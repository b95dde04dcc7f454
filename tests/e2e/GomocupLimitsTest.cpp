#include "tests/e2e/Manager.h"
#include "tests/support/Suite.h"

#include <QRegularExpression>

using namespace noughts;
using namespace noughts::test;
using namespace std::chrono_literals;

class GomocupLimitsTest : public QObject {
    Q_OBJECT

    /// A quiet position, with far more time than any test waits for.
    static QString longSearch()
    {
        return "START 15|INFO timeout_turn 20000|BOARD|" + Manager::stonesOf("7,7 8,8 7,9 7,8");
    }

    static bool isOkAndMove(const QStringList& lines)
    {
        return Manager::answersAmong(lines).contains(QRegularExpression(R"(^OK\|\d+,\d+$)"));
    }

private slots:
    void keepsWithinTheLimits()
    {
        Manager manager;
        manager.tell("INFO timeout_turn 200|INFO timeout_match 0|INFO time_left 5|"
                     "INFO max_memory 50000000");
        QVERIFY(manager.limits().time > 150ms && manager.limits().time < 200ms);
        QVERIFY(manager.limits().memory < 50'000'000);
        manager.tell("INFO timeout_match 100000|INFO time_left 1000");
        QVERIFY(manager.limits().time < 100ms);
        manager.tell("INFO timeout_turn 0");
        QVERIFY(manager.limits().time == 0ms);
    }

    void theTimeLeftIsTrusted()
    {
        Manager manager;
        manager.tell(longSearch().replace("BOARD", "INFO timeout_match 2000|BOARD"));
        const auto afterMove = manager.limits().time;
        manager.tell("INFO time_left 2000");
        QVERIFY(manager.limits().time > afterMove);
        manager.tell("INFO time_left 20000");
        QVERIFY(manager.limits().time > 900ms);
    }

    void anIncrementIsSpentButNotBeforeItIsEarned()
    {
        Manager manager;
        manager.tell("INFO timeout_match 2000|INFO time_increment 500|INFO time_left 2000");
        QVERIFY(manager.limits().time > 500ms);
        manager.tell("INFO time_left 300");
        QVERIFY(manager.limits().time < 150ms);
        manager.tell("INFO time_left -9223372036854775808");
        QVERIFY(manager.limits().time == 0ms);
    }

    void aHardMoveMayBorrowFromTheMatchButNeverPassTheTurnsLimit()
    {
        Manager manager;
        manager.tell("INFO timeout_turn 5000|INFO timeout_match 0");
        QVERIFY(!manager.limits().longestTime);
        manager.tell("INFO timeout_match 180000|INFO time_left 180000");
        QVERIFY(!manager.limits().longestTime);
        manager.tell("INFO time_left 60000");
        QVERIFY(manager.limits().time < 3s);
        QVERIFY(manager.limits().longestTime > 4s && manager.limits().longestTime < 5s);
        manager.tell("INFO time_increment 4000|INFO time_left 1000");
        QVERIFY(manager.limits().longestTime < 500ms);
    }

    void theLesserMemoryLimitHolds()
    {
        Manager manager;
        manager.tell("INFO hash_size 262144|INFO thread_num 3");
        QCOMPARE(manager.limits().memory, std::size_t{256} << 20);
        QCOMPARE(manager.limits().threads, 3);
        manager.tell("INFO max_memory 20000000");
        QVERIFY(manager.limits().memory < 10'000'000);
        manager.tell("INFO hash_size 2048");
        QCOMPARE(manager.limits().memory, std::size_t{2} << 20);
    }

    void theDepthIsLimited()
    {
        // The first two depths of this position take fewer nodes than lie between two checks.
        const QString search = "START 15|INFO timeout_turn 20000|INFO max_depth "
                               "%1|BOARD|7,7,2|8,6,1|9,9,2|6,8,1|5,5,2|DONE";
        for (const int depth : {1, 2, 3}) {
            Manager manager;
            const QStringList said = manager.tell(search.arg(depth));
            QVERIFY2(said.at(said.size() - 2).startsWith(QString("MESSAGE depth %1 ").arg(depth)),
                     qPrintable(said.join('|')));
            QVERIFY(manager.now() < 1s);
        }
    }

    void messagesComeBeforeTheMoveAndDoNotFlood()
    {
        Manager manager;
        const QStringList said = manager.tell(longSearch().replace("20000", "1000"));
        QVERIFY(said.size() >= 4 && said.size() <= 7);
        const QRegularExpression form(R"(^MESSAGE depth \d+ value -?\d+ nodes \d+ line )" +
                                      said.last() + R"(( \d+,\d+)+$)");
        QVERIFY2(said.at(said.size() - 2).contains(form), qPrintable(said.join('|')));
    }

    void anEndInTheMiddleOfASearchIsObeyedInSilence()
    {
        Manager manager;
        QCOMPARE(manager.pipe(longSearch() + "|ABOUT", "END", 200ms), QStringList{"OK"});
        QVERIFY(manager.now() < 220ms);
    }

    void aScriptThatEndsGetsItsMoveWithinASecond()
    {
        Manager atOnce;
        QVERIFY(isOkAndMove(atOnce.pipe(longSearch() + "|END|ABOUT")));
        QVERIFY(atOnce.now() < 1100ms);
        Manager lineByLine;
        QVERIFY(isOkAndMove(lineByLine.pipe(longSearch(), "END", 20ms)));
        QVERIFY(lineByLine.now() > 500ms && lineByLine.now() < 1100ms);
    }

    void anOpeningTooIsCutShortForAScript()
    {
        Manager manager;
        const QStringList said =
            manager.pipe("START 15|INFO timeout_turn 20000|SWAP2BOARD|DONE", "END", 20ms);
        QCOMPARE(said.last().count(u','), 3);
        QVERIFY(manager.now() < 1300ms);
    }

    void aWinIsGivenInPlies()
    {
        const QStringList said = Manager().tell("START 15|INFO max_node 2000|BOARD|" +
                                                Manager::stonesOf("7,7 0,0 8,7 0,2 9,7 0,4"));
        QCOMPARE(said.filter(" value +M3 ").size(), 1);
    }

    void inputThatRunsOutLeavesTheSearchItsTime()
    {
        Manager manager;
        QVERIFY(isOkAndMove(manager.pipe(longSearch().replace("20000", "3000"))));
        QVERIFY(manager.now() > 1200ms);
    }

    void aStopBringsTheMoveAtOnce()
    {
        Manager meanwhile;
        QVERIFY(isOkAndMove(meanwhile.pipe(longSearch(), "yxstop", 200ms)));
        QVERIFY(meanwhile.now() < 220ms);
        Manager waiting;
        QVERIFY(isOkAndMove(waiting.pipe(longSearch() + "|yxstop")));
        QVERIFY(waiting.now() < 50ms);
    }

    void aStopDoesNotReachALaterSearch()
    {
        Manager manager;
        QVERIFY(isOkAndMove(manager.pipe("yxstop|" + longSearch().replace("20000", "500"))));
        QVERIFY(manager.now() > 150ms);
    }

    void linesMayComeInPiecesAndLongOnesAreCut()
    {
        Inbox inbox;
        inbox.receive("STA");
        inbox.receive(("RT 15\n" + QByteArray(100'000, 'x') + "\nBEGIN").toStdString());
        inbox.close();
        QVERIFY(inbox.take() == "START 15");
        QVERIFY(inbox.take() == std::string(Inbox::longestLine, 'x'));
        QVERIFY(inbox.take() == "BEGIN");
        QVERIFY(!inbox.take());
    }
};

NOUGHTS_TEST(GomocupLimitsTest)
#include "GomocupLimitsTest.moc"
