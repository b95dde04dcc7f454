#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>

#include <csignal>

using namespace noughts::test;

namespace {

ProgramRun twoPeopleType(const QByteArray& input)
{
    return cli({"play", "--x", "human", "--o", "human"}, input);
}

QStringList gamesOf(const ProgramRun& run)
{
    return run.out.split(u'\n')
        .filter(QRegularExpression("^Game: "))
        .replaceInStrings("Game: ", "");
}

} // namespace

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void showGivesTheResultAndTheLine()
    {
        const QJsonObject shown = cli({"show", "3×3 A1,a2 b1b2 c1", "--json"}).json();
        QCOMPARE(shown["game"], "3x3:3 a1 a2 b1 b2 c1");
        QCOMPARE(shown["result"], "x");
        QCOMPARE(shown["line"].toArray(), (QJsonArray{"a1", "b1", "c1"}));
        QVERIFY(
            cli({"show", "3x3 a1 c3"}).out.contains(" 3  .  . (O)\n 2  .  .  . \n 1  X  .  . \n"));
    }

    void aDashAnswersEachLine()
    {
        const ProgramRun run =
            cli({"move", "-", "--player", "easy", "--json"}, "\xEF\xBB\xBF"
                                                             "3x3\r\n\n3x3 z9\n3x3 a1 a2 b1 b2");
        QCOMPARE(run.json(0)["move"], "b2");
        QVERIFY(run.json(1).contains("error"));
        QCOMPARE(run.json(2)["move"], "c1");
        QVERIFY(run.err.contains("Line 3"));
        QCOMPARE(run.status, 2);
    }

    void badInputGetsOneLineAndStatusTwo_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("command") << "dance" << "dance";
        QTest::newRow("option") << "show|3x3|--colour" << "colour";
        QTest::newRow("no game") << "show" << "game is needed";
        QTest::newRow("size") << "show|27x3" << "27x3";
        QTest::newRow("taken") << "show|3x3 b2\nb2" << "b2 is already taken";
        QTest::newRow("over") << "move|3x3 a1 a2 b1 b2 c1" << "over";
        QTest::newRow("player") << "play|--x|wizard" << "wizard";
        QTest::newRow("human") << "move|3x3|--player|human" << "computer level";
        QTest::newRow("time") << "move|3x3|--time|-5" << "--time";
        QTest::newRow("rounds") << "play|--rounds|0" << "--rounds";
        QTest::newRow("suite") << "bench|warp" << "warp";
    }

    void badInputGetsOneLineAndStatusTwo()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const ProgramRun run = cli(arguments.split(u'|'));
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        QCOMPARE(run.err.count(u'\n'), 1);
        QVERIFY2(run.err.contains(cause), qPrintable(run.err));
    }

    void playTakesEveryFormOfMoveAndAsksAgain()
    {
        const ProgramRun run = twoPeopleType("B2\nb2\nnonsense\n9,9\n7\n2,0\nc1\nundo\n0, 1\n9\n");
        QCOMPARE(gamesOf(run), QStringList{"3x3:3 b2 a3 a1 b3 c3"});
        QVERIFY(run.out.contains("b2 is already taken"));
        QVERIFY(run.out.contains("9,9 is off the board"));
        QCOMPARE(run.status, 0);
    }

    void playKeepsScoreOverARematch()
    {
        const ProgramRun run = twoPeopleType("1\n4\n2\n5\n3\ny\n1\n4\n2\n5\n3\nundo\n9\n6\nn\n");
        QVERIFY(run.out.endsWith("Score: Player 1 (X) 1, Player 2 (O) 1, draws 0\n"
                                 "Game: 3x3:3 a1 a2 b1 b2 c3 c2\nPlay again? (yes, no, undo) \n"));
    }

    void playEndsCleanlyAtTheEndOfInput()
    {
        const ProgramRun run = cli({"play", "--o", "easy"}, "a1");
        QCOMPARE(gamesOf(run), QStringList{"3x3:3 a1 b2"});
        QCOMPARE(run.status, 0);
    }

    void aSeedRepeatsAMatch()
    {
        const QStringList match{"play",     "--x", "best",   "--o", "random",
                                "--rounds", "9",   "--seed", "4"};
        QCOMPARE(gamesOf(cli(match)).size(), 9);
        QCOMPARE(gamesOf(cli(match)), gamesOf(cli(match)));
    }

    void solveGivesAValueAndAMove()
    {
        const ProgramRun run =
            cli({"solve", "-", "--nodes", "5000"}, "3x3 a1\n7x7:5\n3x3 a1 a2 b1 b2 c1\n");
        QCOMPARE(run.out, "draw b2\nunknown\nloss\n");
    }

    void aLongSolveShowsProgressAndStopsOnCtrlC()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows sends Ctrl+C to all programs of a console, the tests included");
#else
        QProcess solve;
        solve.setReadChannel(QProcess::StandardError);
        solve.start(programPath("noughts-cli"), {"solve", "8x8:5:exact"});
        QVERIFY(solve.waitForReadyRead());
        kill(static_cast<pid_t>(solve.processId()), SIGINT);
        QVERIFY(solve.waitForFinished());
        QCOMPARE(solve.readAllStandardOutput(), "unknown\n");
        QCOMPARE(solve.exitCode(), 130);
#endif
    }

    void twoProcessesFinishANetworkMatch()
    {
        QProcess host;
        host.start(programPath("noughts-cli"), {"play", "4x4:3", "--x", "best", "--o", "remote",
                                                "--rounds", "2", "--listen", "127.0.0.1:0"});
        QVERIFY(host.waitForReadyRead());
        const QString invitation =
            QString::fromUtf8(host.readLine()).remove("Invitation:").toUpper();
        QCOMPARE(cli({"play", "--join", invitation.trimmed() + "x"}).status, 1);
        const ProgramRun guest = cli({"play", "--join", invitation, "--as", "best"});
        QVERIFY(host.waitForFinished());
        QCOMPARE(std::pair(host.exitCode(), guest.status), std::pair(0, 0));
        QCOMPARE(gamesOf(guest).size(), 2);
        QCOMPARE(gamesOf({0, QString::fromUtf8(host.readAllStandardOutput()), {}}), gamesOf(guest));
        QCOMPARE(cli({"history", "--json"}).out.count("remote"), 4);
        QCOMPARE(cli({"play", "--join", invitation}).status, 1);
    }

    void aPersonPlaysOverTheNetworkFromAPipe()
    {
        QProcess host;
        host.start(programPath("noughts-cli"),
                   {"play", "--x", "remote", "--o", "easy", "--listen", "127.0.0.1:0"});
        QVERIFY(host.waitForReadyRead());
        const ProgramRun guest =
            cli({"play", "--join", QString::fromUtf8(host.readLine()).section(u' ', 1)},
                "a1\nb2\nresign\n");
        QCOMPARE(gamesOf(guest), QStringList{"3x3:3 a1 b2"});
        QCOMPARE(guest.status, 0);
        QVERIFY(host.waitForFinished());
    }

    void quitIsHeardPastAMoveThatWaitsForItsTurn()
    {
        QProcess host;
        host.start(programPath("noughts-cli"),
                   {"play", "--x", "human", "--o", "remote", "--listen", "127.0.0.1:0"});
        QVERIFY(host.waitForReadyRead());
        QProcess guest;
        guest.start(programPath("noughts-cli"),
                    {"play", "--join", QString::fromUtf8(host.readLine()).section(u' ', 1)});
        guest.write("b2\n");
        // As a person would: again after a while, if nothing happens.
        for (int tries = 0; tries < 60 && !guest.waitForFinished(500); ++tries)
            guest.write("quit\n");
        QCOMPARE(guest.state(), QProcess::NotRunning);
        QVERIFY(host.waitForFinished());
    }

    void theCoachClaimsOnlyWhatIsSo()
    {
        QVERIFY(cli({"analyse", "3x3 a1 b1 b2 c1"}).out.startsWith("c3: Win in 1"));
        QVERIFY(!cli({"review", "3x3 a1 b1 c1"}).out.contains("decided"));
        const QString review = cli({"review", "h8 h9 i8 i9 j8 a1 o15", "--nodes", "3000"}).out;
        QVERIFY2(review.contains("X plays o15, and passes over a sure win"), qPrintable(review));

        writeFile(
            m_sandbox->path("swap2.sgf"),
            "(;GM[4]NR[15x15:5:exact]NO[swap2 h8 a1 h9 x];B[hh];W[ao];B[hg];W[hf];B[ig];W[jf])");
        const QString opened =
            cli({"review", m_sandbox->path("swap2.sgf"), "--nodes", "60000"}).out;
        QVERIFY2(!opened.isEmpty() && !opened.contains("Move 2:"), qPrintable(opened));
    }

    void theWindowRefusesABadGame()
    {
        const ProgramRun run = runProgram("noughts", {"3x3 q7"});
        QCOMPARE(run.status, 2);
        QVERIFY(run.err.contains("q7 is off the board"));
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(CliTest)
#include "CliTest.moc"
