#include "tests/support/ScriptedEngine.h"
#include "tests/support/Suite.h"

using namespace noughts::test;

/// Our side of the protocol, when another program is the player.
class ManagerTest : public QObject {
    Q_OBJECT

    static ProgramRun moveBy(const QString& program, const QString& game)
    {
        return cli({"move", game, "--player", "engine:" + program, "--nodes", "500"});
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void aSuggestionIsTakenUp()
    {
        const QString engine =
            scriptedEngine(*m_sandbox, {"MOVE say SUGGEST 1,2", "PLAY_1,2 say 1,2"});
        QCOMPARE(moveBy(engine, "h8").out, "b13\n");
    }

    void aLineMayEndInACarriageReturn()
    {
        QCOMPARE(moveBy(scriptedEngine(*m_sandbox, {"MOVE write MESSAGE a\r0,0\r"}), "h8").out,
                 "a15\n");
    }

    void rulesThatItCannotBeToldAreRefused()
    {
        const QString engine = scriptedEngine(
            *m_sandbox, {"MOVE say 0,0", "RECT say UNKNOWN", "ABOUT say name=Other"});
        QVERIFY(moveBy(engine, "15x12").err.contains("did not accept"));
        const ProgramRun match =
            cli({"match", "engine:" + engine, "easy", "--rules", "15x15:4", "--games", "2"});
        QVERIFY(match.status == 2 && match.err.contains("only for five in a row"));
        QCOMPARE(moveBy(programPath("pbrain-noughts"), "9x9:4 x=a1a2a3 turn=o").out, "a4\n");
    }

    void eachFailureIsNamed()
    {
        for (const auto& [step, words] :
             {std::pair{"MOVE fail no weights", "crashed or quit. (no weights)"},
              {"MOVE say 7,7", "not a legal move"},
              {"MOVE flood", "far too much"}})
            QVERIFY2(moveBy(scriptedEngine(*m_sandbox, {step}), "h8").err.contains(words), words);
    }

    void theTerminalPlaysAnEngineAndKeepsItsName()
    {
        const QString engine = "engine:" + programPath("pbrain-noughts");
        QCOMPARE(
            cli({"play", "9x9", "--x", engine, "--o", "random", "--nodes", "500", "--seed", "1"})
                .status,
            0);
        const QJsonObject round = cli({"history", "--json"}).json();
        QVERIFY(round["x"] == engine && round["x_name"] == "noughts" && round["result"] == "x");
    }

    void openingsMayBeOffsets()
    {
        writeFile(m_sandbox->path("offsets.txt"), "0,0, 1,-1\r\n");
        cli({"match", "easy", "random", "--games", "2", "--rules", "20x20", "--openings",
             m_sandbox->path("offsets.txt"), "--sgf", m_sandbox->path("out.sgf")});
        QCOMPARE(readFile(m_sandbox->path("out.sgf")).count("\n;B[kk];W[lj]"), 2);
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(ManagerTest)
#include "ManagerTest.moc"
