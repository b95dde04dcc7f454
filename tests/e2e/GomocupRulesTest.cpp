#include "engine/games/rows/RowRules.h"
#include "tests/e2e/Manager.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;

class GomocupRulesTest : public QObject {
    Q_OBJECT

    static QString answerTo(int rule, const QString& commands, std::uint64_t seed = 1)
    {
        Manager manager(seed);
        manager.tell("START 15|INFO max_node 5000|INFO rule " + QString::number(rule));
        return manager.ask(commands);
    }

    static std::vector<Stone> stonesAt(const std::vector<Cell>& own,
                                       const std::vector<Cell>& opponents)
    {
        std::vector<Stone> stones;
        for (const Cell cell : own)
            addStone(stones, {cell, Owner::Own});
        for (const Cell cell : opponents)
            addStone(stones, {cell, Owner::Opponent});
        return stones;
    }

private slots:
    void knowsEachRule_data()
    {
        QTest::addColumn<int>("rule");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("answers");
        // The first three positions are those by which Gomocup admits an engine.
        for (const int rule : {0, 1, 4, 8, 9})
            QTest::addRow("five under %d", rule)
                << rule << "7,7 7,8 8,7 8,8 9,7 9,8 10,7 10,8" << "6,7 11,7";
        QTest::newRow("six is no threat")
            << 1 << "7,7 7,8 8,7 7,9 6,7 7,10 9,12 7,11 6,13 7,13 8,14" << "5,7 9,7";
        QTest::newRow("a four that can be closed")
            << 8 << "7,7 5,7 6,7 5,8 8,7 5,6 9,7 11,7" << "5,4 5,5 5,9 5,10";

        const QString six = "1,0 0,0 2,0 7,0 3,0 9,9 5,0 9,8 6,0 9,7 9,10 9,6";
        QTest::newRow("six wins in caro") << 8 << six << "4,0";
        QTest::newRow("but not in exact caro") << 9 << six << "9,5 9,4";
        QTest::newRow("nor for X in renju") << 4 << six << "9,5";
        QTest::newRow("but for O") << 4 << "14,14 " + six << "4,0";
        const QString closed = "1,0 0,0 2,0 6,0 3,0 9,9 5,0 9,8 14,14 9,7 9,10 9,6";
        QTest::newRow("a closed five wins") << 0 << closed << "4,0";
        QTest::newRow("but not in caro") << 8 << closed << "9,5 9,4";
        QTest::newRow("a closed five stands")
            << 8 << "1,0 9,9 2,0 9,8 3,0 9,7 4,0 9,6 5,0 0,0 9,10 6,0" << "9,5 9,4";
        for (const int rule : {2, 3, 5, 12, 16, -1})
            QTest::addRow("no rule %d", rule) << rule << "7,7" << "ERROR";
    }

    void knowsEachRule()
    {
        QFETCH(int, rule);
        QFETCH(QString, moves);
        QFETCH(QString, answers);
        const QString answer = answerTo(rule, "BOARD|" + Manager::stonesOf(moves));
        QVERIFY2(answers.split(u' ').contains(answer), qPrintable(answer));
    }

    void aDoubleThreeIsLeftAlone()
    {
        const QString board = "BOARD|" + Manager::stonesOf("7,7 7,8 8,6 8,8 7,9 8,5 8,10 8,11");
        QCOMPARE(answerTo(0, board), "6,8");
        const QString answer = answerTo(4, board);
        QVERIFY2(answer != "6,8" && answer.contains(u','), qPrintable(answer));
    }

    void renjuNeedsFiveInARow() { QCOMPARE(answerTo(4, "INFO win_length 4|BEGIN"), "ERROR"); }

    void stonesNeedNotComeInAnOrderWithoutFouls()
    {
        // Played last, the middle of each cross would be a double three.
        std::vector<Cell> own;
        std::vector<Cell> opponents;
        for (const Cell middle : {Cell{3, 3}, Cell{11, 4}, Cell{4, 10}, Cell{10, 11}}) {
            for (const Direction arm : {Direction{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {0, 0}}) {
                own.push_back(stepped(middle, arm, 1));
                const auto count = static_cast<int>(opponents.size());
                opponents.push_back({count % 7 * 2, count / 7 * 7});
            }
        }
        const auto board = boardOf(renjuRules(), stonesAt(own, opponents));
        QVERIFY(board && !board->isOver() && board->markCount() == 40);
        for (const Cell cell : own)
            QCOMPARE(board->at(cell), Mark::X);
    }

    void unevenCountsAreASetUp()
    {
        QCOMPARE(answerTo(0, "BOARD|0,0,1|0,5,2|1,0,1|1,5,2|2,0,1|2,5,2|3,0,1|3,5,2|14,14,1|DONE"),
                 "4,0");
        QCOMPARE(boardOf(Rules::gomoku(), stonesAt({}, {{7, 7}, {8, 8}, {9, 7}}))->markCount(), 3);
        const auto ahead = boardOf(renjuRules(), stonesAt({{7, 7}, {8, 8}, {9, 7}}, {{0, 0}}));
        QVERIFY(ahead && ahead->toMove() == Mark::X && !ahead->followsPass());
        QCOMPARE(ahead->freeCount(), 221);
        const auto behind = boardOf(renjuRules(), stonesAt({}, {{7, 7}, {8, 8}, {9, 7}}));
        QVERIFY(behind && behind->toMove() == Mark::O && behind->at({7, 7}) == Mark::X);
        QCOMPARE(behind->freeCount(), 222);
    }

    void aPassCountsAsAMove()
    {
        const QString six = "1,0 0,0 2,0 7,0 3,0 9,9 5,0 9,8 6,0 9,7 9,10 9,6";
        QCOMPARE(answerTo(4, "BOARD|" + Manager::stonesOf("-1,-1 " + six)), "4,0");
        QCOMPARE(answerTo(4, "BOARD|" + Manager::stonesOf(six + " 14,14 -1,-1")), "9,5");
        QVERIFY(answerTo(4, "TURN -1,-1").contains(u','));
        QCOMPARE(answerTo(0, "TURN -1,-1"), "ERROR");
        QVERIFY(answerTo(4, "TURN -1,-1|TAKEBACK -1,-1|TAKEBACK -1,-1").endsWith("OK|ERROR"));
        QCOMPARE(answerTo(4, "BOARD|" + QString("-1,-1,1|").repeated(2000) + "DONE"), "ERROR");
    }

    void neitherAPassNorAFoulIsSent()
    {
        const auto board = boardOf(
            renjuRules(), stonesAt({{1, 0}, {2, 0}, {3, 0}, {4, 1}, {0, 1}, {0, 2}, {0, 3}}, {}));
        const Cell foul{0, 0};
        QVERIFY(board && board->foulAt(foul));
        for (const Cell move : {passMove, foul})
            QVERIFY(std::ranges::count(board->allowedCells(), sendableMove(*board, move, {})) == 1);
    }

    void aSearchThatWouldPassIsAskedForACell()
    {
        struct Passer : Searcher {
            SearchResult search(const Board& /*board*/, const Limits& limits, Rng& /*random*/,
                                std::stop_token /*stop*/) override
            {
                return {limits.excluded.empty() ? passMove : Cell{5, 6}};
            }
        } passer;
        Info info;
        Inbox inbox;
        Rng random(1);
        Thought thought(info, inbox, [](const std::string&) {}, renjuRules(), random);
        QVERIFY(thought.bestMove(passer, Board(renjuRules()), 1, {}) == (Cell{5, 6}));
    }

    void theLastFreeCellIsSentThoughForbidden()
    {
        // A strip of 6 by 3, whose one free cell would make X's bottom row too long.
        Manager manager;
        QCOMPARE(manager.ask("RECTSTART 6,3|INFO rule 4|BOARD|0,2,1|1,2,1|2,2,1|4,2,1|5,2,1|"
                             "0,0,1|1,0,1|2,0,2|3,0,2|4,0,1|5,0,2|"
                             "0,1,2|1,1,2|2,1,1|3,1,2|4,1,2|5,1,2|DONE"),
                 "OK|3,2");
    }

    void swap2BeginsWithThreeStones()
    {
        for (const int rule : {0, 1, 4, 8}) {
            QStringList cells = answerTo(rule, "SWAP2BOARD|DONE").split(u' ');
            cells.removeDuplicates();
            QCOMPARE(cells.filter(",").size(), 3);
        }
    }

    void swap2TakesTheBetterSide()
    {
        QCOMPARE(answerTo(1, "SWAP2BOARD|7,7|0,0|8,7|DONE"), "SWAP");
        QCOMPARE(answerTo(1, "SWAP2BOARD|0,0|7,7|14,14|DONE").count(u','), 1);
        QCOMPARE(answerTo(1, "SWAP2BOARD|7,7|0,0|8,7|14,0|8,8|DONE"), "SWAP");
        QCOMPARE(answerTo(1, "SWAP2BOARD|0,0|7,7|14,14|8,7|0,14|DONE").count(u','), 1);
    }

    void swap2MayAddTwoStones()
    {
        bool hasAdded = false;
        for (int seed = 1; seed <= 20 && !hasAdded; ++seed) {
            const QString three = answerTo(1, "SWAP2BOARD|DONE", seed).replace(u' ', u'|');
            hasAdded = answerTo(1, "SWAP2BOARD|" + three + "|DONE", seed).count(u',') == 2;
        }
        QVERIFY(hasAdded);
    }

    void playGoesOnFromSwap2()
    {
        const QStringList answers =
            answerTo(1, "SWAP2BOARD|7,7|0,0|8,7|14,0|9,7|DONE|TURN 7,7|TURN 0,14|TURN 14,14|BEGIN")
                .split(u'|');
        QCOMPARE(answers.mid(0, 2), (QStringList{"SWAP", "ERROR"}));
        // Two moves make five of our three, and the game is over.
        QCOMPARE(answers.mid(2, 2).filter(",7").size(), 2);
        QCOMPARE(answers.last(), "ERROR");
    }

    void swap2RefusesOtherPositions()
    {
        QCOMPARE(answerTo(0, "SWAP2BOARD|1,1|DONE|SWAP2BOARD|1,1|2,2|1,1|DONE|"
                             "INFO win_length 3|SWAP2BOARD|DONE"),
                 "ERROR|ERROR|ERROR");
        QCOMPARE(answerTo(4, "SWAP2BOARD|1,1|-1,-1|2,2|DONE"), "ERROR");
    }
};

NOUGHTS_TEST(GomocupRulesTest)
#include "GomocupRulesTest.moc"
