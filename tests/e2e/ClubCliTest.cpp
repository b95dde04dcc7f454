#include "engine/records/Sgf.h"
#include "tests/support/FirstRecord.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

using namespace noughts;
using namespace noughts::test;

/// Renju, caro, openings, clocks and endings in the terminal.
class ClubCliTest : public QObject {
    Q_OBJECT

    static ProgramRun twoPeoplePlay(const QStringList& options, const QByteArray& input)
    {
        return cli(QStringList{"play", "--x", "human", "--o", "human"} + options, input);
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void showListsForbiddenCellsAndAFoulLoses()
    {
        const QString game = "15x15:5:renju g8 a1 i8 a3 h7 a5 h9 a7";
        QCOMPARE(cli({"show", game, "--json"}).json()["forbidden"].toArray(), QJsonArray{"h8"});
        const QJsonObject lost = cli({"show", game + " h8", "--json"}).json();
        QCOMPARE(lost["result"], "o");
        QCOMPARE(lost["ending"], "foul");
        QVERIFY(twoPeoplePlay({game}, "h8\n")
                    .out.contains("h8 is forbidden: it makes a double three. Try again."));
    }

    void analysisListsAPassOnlyWhereItIsBest()
    {
        const auto movesIn = [](const QString& game) {
            return cli({"analyse", game, "--nodes", "100000", "--json"}).json()["moves"].toArray();
        };
        const QString lost = "9x9:renju a1 c5 c1 d5 e1 e5 a3 f5";
        QCOMPARE(movesIn(lost).size(), 73);
        const QJsonValue best = movesIn(lost + " a8 pass").first();
        QCOMPARE(best["move"].toString() + ' ' + best["value"].toString(), "pass draw");
    }

    void peopleTypeAnOpeningAndEndTheirRounds()
    {
        const ProgramRun run = twoPeoplePlay({"--opening", "Swap2", "--clock", "600+5"},
                                             "h8\nh9\nj10\nten\nx\nresign\nyes\n"
                                             "a1\na2\na3\na4\ndraw\nno\ndraw\nyes\n");
        QVERIFY(run.out.contains("Type one of: x, o, two."));
        QVERIFY(run.out.contains("\"ten\" cannot be chosen now"));
        QVERIFY(run.out.contains("Score: Player 1 (X) 0, Player 2 (O) 1, draws 1"));
        const ProgramRun history = cli({"history", "--json"});
        QCOMPARE(history.json(0)["opening"], "swap2 h8 h9 j10 x");
        QCOMPARE(history.json(0)["ending"], "resignation");
        QCOMPARE(history.json(1)["ending"], "agreement");
        QCOMPARE(history.json(1)["clock"], "600+5");
    }

    void termsThatCannotBeAreRefusedWithTheCause_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cause");
        QTest::newRow("rule") << "play --opening pro" << "not an opening rule";
        QTest::newRow("small") << "play 3x3 --opening swap2" << "four or more";
        QTest::newRow("not renju")
            << "match easy easy --rules 15x15 --opening taraguchi10" << "needs renju";
        QTest::newRow("marks") << "play 15x15 h8 --opening swap2" << "empty board";
        QTest::newRow("clock") << "play --clock 0+0" << "--clock takes";
        QTest::newRow("renju") << "show 15x15:4:renju" << "Renju is five";
    }

    void termsThatCannotBeAreRefusedWithTheCause()
    {
        QFETCH(QString, words);
        QFETCH(QString, cause);
        const ProgramRun run = cli(words.split(u' '));
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(cause), qPrintable(run.err));
    }

    void aMatchScoresTheEntrantWhicheverSideItEndsWith_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("terms");
        const QString engine = programPath("pbrain-noughts");
        QTest::newRow("swap2") << "best" << "--rules 15x15:5:exact:caro --opening swap2";
        QTest::newRow("taraguchi10") << "best" << "--opening taraguchi10";
        QTest::newRow("engine") << engine << "--rules 15x15:5:renju --opening swap2 --clock 600";
    }

    void aMatchScoresTheEntrantWhicheverSideItEndsWith()
    {
        QFETCH(QString, first);
        QFETCH(QString, terms);
        const QString path = m_sandbox->path("games.sgf");
        const QJsonObject report =
            cli(QStringList{"match", first, "random", "--nodes", "300", "--games", "8", "--seed",
                            "1", "--json", "--sgf", path} +
                terms.split(u' '))
                .json();
        QCOMPARE(report["wins"], 8);
        QCOMPARE(report["second"]["forfeits"], 0);
        const Record record = readRecord(readFile(path).toStdString());
        QVERIFY(record.opening.rule() != OpeningRule::None && record.opening.isDone());
        QCOMPARE(record.ending().loser() == Mark::X ? record.xName : record.oName, "random");
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(ClubCliTest)
#include "ClubCliTest.moc"
