#include "tests/e2e/Manager.h"
#include "tests/support/Suite.h"

#include <QRegularExpression>

using namespace noughts;
using namespace noughts::test;
using namespace std::chrono_literals;

class YixinTest : public QObject {
    Q_OBJECT

    /// As Yixin-Board begins.
    static QStringList greet(Manager& manager)
    {
        return manager.tell("info show_detail 3|yxshowinfo|START 15|INFO max_node 6000|"
                            "INFO timeout_match 100000000|INFO time_left 100000000|"
                            "INFO timeout_turn 2000000|INFO max_depth 225|INFO time_increment 0|"
                            "INFO caution_factor 1|INFO thread_num 1|INFO hash_size 262144|"
                            "INFO pondering 0|INFO rule 0");
    }

    static QString setUp(const QString& moves)
    {
        return "start 15 15|yxboard|" + Manager::stonesOf(moves) + u'|';
    }

    static QStringList saidAfter(const QString& commands)
    {
        Manager manager;
        greet(manager);
        return manager.tell(commands);
    }

    static QString answersAfter(const QString& commands)
    {
        return Manager::answersAmong(saidAfter(commands));
    }

    /// The first moves of the last `count` ranked lines.
    static QStringList rankedMoves(const QStringList& said, int count)
    {
        const QStringList lines = said.filter("INFO BESTLINE ");
        QStringList moves;
        for (const QString& line : lines.mid(lines.size() - count))
            moves << line.section(u' ', 2, 2);
        moves.removeDuplicates();
        return moves;
    }

private slots:
    void tellsItsLimits()
    {
        Manager manager;
        QCOMPARE(greet(manager), (QStringList{"MESSAGE INFO MAX_THREAD_NUM 64",
                                              "MESSAGE INFO MAX_HASH_SIZE 20", "OK"}));
    }

    void startGivesTheWidthFirstAndCellsGiveTheRowFirst()
    {
        QCOMPARE(answersAfter("start 9 12|yxboard|11,8,1|done"), "OK");
        QCOMPARE(answersAfter("start 9 12|yxboard|8,11,1|done|start 15 99"), "OK|ERROR|ERROR");
        const QStringList said =
            saidAfter("start 9 12|yxboard|" +
                      Manager::stonesOf("11,8 0,0 10,8 0,2 9,8 0,4 8,8 0,6") + "|yxnbest 2");
        QCOMPARE(said.last(), "7,8");
        QVERIFY(said.filter("MESSAGE (1)").last().contains("line i5"));
    }

    void ruleTwoIsRenjuOnlyForYixin()
    {
        const QString cross = setUp("2,11 0,0 2,13 0,2 1,12 0,4 3,12 0,6");
        QCOMPARE(answersAfter("INFO rule 2|" + cross + "yxshowforbid"), "OK|FORBID 0212.");
        QCOMPARE(answersAfter(cross + "yxshowforbid"), "OK|FORBID .");
        QCOMPARE(Manager().ask("START 15|INFO rule 2|BEGIN"), "OK|ERROR");
    }

    void foulsAreShownAfterOurOwnMove()
    {
        const QString moves = "7,6 0,1 7,8 0,2 6,7 0,3 8,7 0,4 0,0";
        QCOMPARE(answersAfter("INFO rule 2|board|" + Manager::stonesOf(moves) + "|yxshowforbid"),
                 "0,5|FORBID 0707.");
    }

    void aBoardMayHoldPasses()
    {
        const QString cross = setUp("7,6 -1,-1 7,8 -1,-1 6,7 -1,-1 8,7 -1,-1");
        QCOMPARE(answersAfter("INFO rule 2|" + cross + "yxshowforbid"), "OK|FORBID 0707.");
        QCOMPARE(answersAfter(setUp("0,0 -1,-1 0,1 -1,-1 0,2 -1,-1 0,3") + "yxnbest 1"), "OK|0,4");
    }

    void showsTheBestMoveItsValueAndItsLine()
    {
        const QStringList said = saidAfter(setUp("3,7 4,8 3,9 3,8") + "yxnbest 1");
        const QString& move = said.last();
        QVERIFY(!said.filter("REALTIME").isEmpty());
        QCOMPARE(said.filter("REALTIME BEST").last(), "MESSAGE REALTIME BEST " + move);
        QVERIFY(!said.filter(QRegularExpression(R"(^MESSAGE REALTIME VAL -?\d+$)")).isEmpty());
        const Cell labelled{move.section(u',', 1).toInt(), 14 - move.section(u',', 0, 0).toInt()};
        QCOMPARE(said.filter("REALTIME PV").last().section(u' ', 3, 3),
                 QString::fromStdString(cellName(labelled)));
        QVERIFY(said.contains("INFO PV DONE") && !said.filter("INFO WINRATE 0.").isEmpty());
    }

    void ranksSeveralMoves()
    {
        const QStringList said = saidAfter(setUp("7,7 8,8 7,9 7,8") + "yxnbest 3");
        QCOMPARE(rankedMoves(said, 3).size(), 3);
        QCOMPARE(rankedMoves(said, 3).first(), said.last());
        QVERIFY(!said.filter("MESSAGE (3) depth").isEmpty());
    }

    void anAnalysisThatIsStoppedHasEveryLine()
    {
        Manager manager;
        greet(manager);
        const QStringList said = manager.pipe(
            "INFO max_node -1|" + setUp("7,7 8,8 7,9 7,8") + "yxnbest 4", "yxstop", 1s);
        QCOMPARE(rankedMoves(said, 4).size(), 4);
        QCOMPARE(rankedMoves(said, 4).first(), said.last());
        QVERIFY(manager.now() < 1100ms);
    }

    void ranksNoMoreMovesThanThereAre()
    {
        const QStringList said =
            saidAfter("INFO max_node -1|start 3|yxboard|" +
                      Manager::stonesOf("0,0 1,0 0,1 1,1 2,2 2,1") + "|yxnbest 99");
        QCOMPARE(said.last(), "0,2");
        QVERIFY(!said.filter("MESSAGE (3)").isEmpty() && said.filter("MESSAGE (4)").isEmpty());
    }

    void blockedCellsAreNotPlayed()
    {
        const QString four = setUp("7,7 0,0 8,7 0,2 9,7 0,4 10,7 0,6") + "yxnbest 1|";
        const QString block = "yxblock|6,7|done|yxblock|11,7|done|";
        QCOMPARE(answersAfter(block + "yxblockundo|6,7|done|" + four), "OK|6,7");
        QCOMPARE(answersAfter(block + "yxblockundo|11,7|done|" + four), "OK|11,7");
        QCOMPARE(answersAfter(block + "yxblockreset|yxblock|6,7|done|" + four), "OK|11,7");
    }

    void playsEachStepOfSwap2()
    {
        const QStringList three = saidAfter(setUp("1,1") + "yxswap2step1");
        QVERIFY(three.join(u'|').contains(QRegularExpression(
            R"(^OK(\|MESSAGE SWAP2 MOVE[12] \d+ \d+){2}\|MESSAGE SWAP2 MOVE3 \d+ \d+$)")));
        const auto choice = [](const char* moves, const char* step) {
            return saidAfter(setUp(moves) + step).mid(1).join(u'|');
        };
        QCOMPARE(choice("7,7 0,0 8,7", "yxswap2step2"), "MESSAGE SWAP2 SWAP1 YES");
        QCOMPARE(choice("0,0 7,7 14,14", "yxswap2step2"), "MESSAGE SWAP2 SWAP1 NO");
        QCOMPARE(choice("7,7 0,0 8,7 14,0 8,8", "yxswap2step3"), "MESSAGE SWAP2 SWAP2 YES");
        QCOMPARE(choice("0,0 7,7 14,14 8,7 0,14", "yxswap2step3"), "MESSAGE SWAP2 SWAP2 NO");
        QVERIFY(choice("7,7 0,0 8,7", "yxswap2step3").startsWith("ERROR"));
    }

    void otherCommandsLeavePlayAlone()
    {
        QCOMPARE(answersAfter(setUp("0,0 9,9 0,1 9,7 0,2 7,9 0,3") +
                              "yxquerydatabaseallt|0,0|9,9|done|yxhashclear|yxstop|"
                              "yxblockpathreset|yxsavedatabase|yxsetdatabase|begin|"
                              "yxeditlabeldatabase 1,1 a|0,0|done|yxprintfeature|yxnbest 1"),
                 "OK|UNKNOWN|UNKNOWN|UNKNOWN|0,4");
    }
};

NOUGHTS_TEST(YixinTest)
#include "YixinTest.moc"
