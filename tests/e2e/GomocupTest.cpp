#include "app/cli/match/MatchStatistics.h"
#include "tests/support/ScriptedEngine.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;

class GomocupTest : public QObject {
    Q_OBJECT

private slots:
    void answersAsTheProtocolSays_data()
    {
        QTest::addColumn<QByteArray>("commands");
        QTest::addColumn<QString>("answers");
        const auto row = [](const char* name, const QByteArray& commands, const char* answers) {
            QTest::newRow(name) << QByteArray("INFO max_node 2000|" + commands).replace('|', "\r\n")
                                << answers;
        };
        const QByteArray ownFour = "BOARD|3,0,1|9,9,2|0,0,1|9,7,2|1,0,1|2,0,1|7,9,2|5,5,2|";
        row("wins", "START 15|" + ownFour + "DONE", "OK 4,0");
        row("again", "START 20|start 15|RESTART|" + ownFour + "done|END|ABOUT", "OK OK OK 4,0");
        row("exactly five", "START 15|INFO rule 1|" + ownFour + "5,0,1|9,8,2|9,6,2|9,10,1|DONE",
            "OK 9,5");
        row("an overline stands",
            "INFO rule 1|START "
            "15|BOARD|1,0,2|2,0,2|3,0,2|4,0,2|0,0,2|5,0,2|0,9,1|1,9,1|2,9,1|3,9,1|9,2,1|DONE",
            "OK 4,9");
        row("uneven stones", "START 15|BOARD|0,0,2|0,1,2|0,2,2|0,3,2|DONE", "OK 0,4");
        row("rectangle", "RECTSTART 12,4|INFO win_length 3|BOARD|11,3,1|10,3,1|0,0,2|5,1,2|DONE",
            "OK 9,3");
        row("takeback",
            "START 15|" + ownFour + "DONE|TAKEBACK 4,0|TAKEBACK 5,5|TAKEBACK 5,5|TURN 14,14",
            "OK 4,0 OK OK ERROR 4,0");
        row("both sides", "START 15 15|" + ownFour + "DONE", "OK 4,0");
        row("END in a list", "START 15|BOARD|1,1,1|END|DONE", "OK");
        row("before START", "BEGIN|TURN 1,1|RESTART|BOARD|1,1,1|DONE", "ERROR ERROR ERROR ERROR");
        row("bad input",
            "START 2|START 99|START x|DANCE|START 15|TURN 15,0|TURN 1|BOARD|1,1,1|1,1,2|DONE|" +
                ownFour + "DONE|TURN 3,3",
            "ERROR ERROR ERROR UNKNOWN OK ERROR ERROR ERROR 4,0 ERROR");
        row("continuous", "START 15|INFO rule 2|BEGIN|INFO rule 0|" + ownFour + "DONE",
            "OK ERROR 4,0");
    }

    void answersAsTheProtocolSays()
    {
        QFETCH(QByteArray, commands);
        const ProgramRun run = runProgram("pbrain-noughts", {}, commands);
        QStringList words;
        for (const QString& line : run.out.split(u'\n', Qt::SkipEmptyParts)) {
            if (!line.startsWith("MESSAGE"))
                words << line.section(u' ', 0, 0);
        }
        QTEST(words.join(u' '), "answers");
        QCOMPARE(run.status, 0);
    }

    void aMatchReportsItsFiguresAndGames()
    {
        const Sandbox sandbox;
        writeFile(sandbox.path("openings.txt"), "12x9:5 f5 g6\r\n\r\n13x13:6 g7\r\n");
        const ProgramRun run =
            cli({"match", programPath("pbrain-noughts"), "easy", "--nodes", "500", "--games", "4",
                 "--parallel", "2", "--openings", sandbox.path("openings.txt"), "--sgf",
                 sandbox.path("games.sgf"), "--json"});
        QCOMPARE(run.json()["wins"], 4);
        QCOMPARE(run.json()["first"].toObject()["forfeits"], 0);
        QCOMPARE(readFile(sandbox.path("games.sgf")).count("(;FF[4]"), 4);
        QCOMPARE(cli({"match", "best", "nobody"}).status, 2);
    }

    void onlyUndecidedPositionsCountTowardsTheTimeThatWasReallyUsed()
    {
        const Sandbox sandbox;
        const auto matchFrom = [&](const QByteArray& opening) {
            writeFile(sandbox.path("openings.txt"), opening);
            return cli({"match", "best", "easy", "--time", "4", "--games", "2", "--openings",
                        sandbox.path("openings.txt"), "--json"})
                .json();
        };
        const QJsonObject level = matchFrom("15x15:5 a1 o15");
        QVERIFY(level["first"]["undecided_ms"].toDouble() > 0);
        QVERIFY(level["second"]["undecided_ms"].isUndefined());
        const QJsonObject won = matchFrom("15x15:5 h8 a1 i8 a15 j8 o1 k8");
        QVERIFY(won["first"]["mean_ms"].toDouble() > 0);
        QVERIFY(won["first"]["undecided_ms"].isUndefined());
    }

    void aMatchIgnoresStrayLinesButNotAnIllegalMove()
    {
        const Sandbox sandbox;
        const QString brain = scriptedEngine(sandbox, {"MOVE say - ev 12", "MOVE say 0,0"});
        writeFile(sandbox.path("openings.txt"), "15x15 h8 h9");
        const ProgramRun run =
            cli({"match", brain, "easy", "--games", "2", "--openings", sandbox.path("openings.txt"),
                 "--sgf", sandbox.path("games.sgf"), "--json"});
        QCOMPARE(run.json()["first"].toObject()["forfeits"], 2);
        const QByteArray games = readFile(sandbox.path("games.sgf"));
        QVERIFY(games.count("[aa]") == 2 && games.contains("RE[W+F]") && games.contains("RE[B+F]"));
    }

    void aSequentialTestStopsWhenItIsSure()
    {
        const ProgramRun run = cli({"match", "hard", "random", "--rules", "9x9:5", "--games", "400",
                                    "--sprt", "50", "--seed", "1", "--json"});
        QCOMPARE(run.json()["sprt"], "stronger");
        QVERIFY(run.json()["games"].toInt() < 100);
    }

    void eloFollowsTheScore()
    {
        MatchStatistics statistics;
        for (int pair = 0; pair < 100; ++pair)
            statistics.addPair(pair % 2 == 0 ? Score{2, 0, 0} : Score{1, 1, 0});
        QCOMPARE(qRound(statistics.elo()), 191);
        QCOMPARE(qRound(statistics.eloError()), 47);
    }
};

NOUGHTS_TEST(GomocupTest)
#include "GomocupTest.moc"
