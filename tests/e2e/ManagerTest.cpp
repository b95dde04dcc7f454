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

    void ourOwnEngineIsToldItsSide()
    {
        // Six in a row wins for O alone, and X would have to block.
        for (const char* game :
             {"x=a15c8d8e8f8 o=b8c3d3e3g3h3 turn=o", "x=a15c15c8d8e8f8 o=b8c3d3e3g3h3 turn=o",
              "a15 b8 c15 c3 c8 d3 d8 e3 e8 g3 f8 h3 pass"})
            QCOMPARE(moveBy(programPath("pbrain-noughts"), QString("15x15:renju ") + game).out,
                     "f3\n");
    }

    void nobodyWinsAGameThatAProgramCannotBeToldOf()
    {
        const QString engine =
            "engine:" + scriptedEngine(*m_sandbox, {"imitate template", "RECT say UNKNOWN"});
        for (const auto& [game, cause] :
             {std::pair{"15x15:renju x=h8 o=c3 turn=o", "did not accept a pass"},
              {"15x12 h8", "did not accept the game"}}) {
            writeFile(m_sandbox->path("openings.txt"), game);
            for (const QStringList& command :
                 {QStringList{"play", game, "--x", "human", "--o", engine},
                  {"move", game, "--player", engine},
                  {"match", "easy", engine, "--openings", m_sandbox->path("openings.txt")}}) {
                const ProgramRun run = cli(command);
                QVERIFY2(run.status == 2 && run.err.contains(cause) && run.err.count(u'\n') == 1,
                         qPrintable(command.first() + ": " + run.err));
            }
        }
        QVERIFY(!cli({"history", "--json"}).out.contains("forfeit"));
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
