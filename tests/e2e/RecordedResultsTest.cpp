#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

using namespace noughts::test;

/// What records say beside their moves, and the odd files that real programs write.
class RecordedResultsTest : public QObject {
    Q_OBJECT

    static QString fault(const QString& name) { return SOURCE_DIR "/tests/data/faults/" + name; }
    static QJsonObject shown(const QString& path) { return cli({"show", path, "--json"}).json(); }

    QString fileOf(const QString& name, const QByteArray& bytes)
    {
        writeFile(m_sandbox->path(name), bytes);
        return m_sandbox->path(name);
    }

    /// The path of a new SGF file.
    QString converted(const QString& path)
    {
        const QString out = m_sandbox->path(QString("out%1.sgf").arg(++m_converted));
        cli({"convert", path, out});
        return out;
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void aFileGivesItsGameAndResultAlsoAsSgf_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("result");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* game, const char* result,
                            const char* words) { QTest::newRow(name) << game << result << words; };
        row("control-byte.sgf", "15x15:5 h8 h9", "open none", "X to move");
        row("empty-main-line.sgf", "15x15:5 h8 h9", "open none", "main line of 2 variations");
        row("merged.sgf", "15x15:5 h8 i8 i7", "open none", "Ann (X) against Bob (O)");
        row("re-plain.sgf", "15x15:5 h8 i8 i7", "x unstated", "X wins");
        row("commented.sgf", "15x15:5 h8 i8", "x resignation", "O resigned");
        row("overline-noru.sgf", "15x15:5 e8 a15 f8 c15 g8 e15 i8 g15 j8 i15 h8", "o forfeit",
            "The result is the record's own");
        row("overline.lib", "15x15:5:renju h8 a1 g8 c1 f8 e1 j8 g1 k8 i1 i8", "o foul",
            "X lost by a foul");
        row("rif-unclaimed.rif", "15x15:5:exact h8 a1 i8 a3 j9 a5 j10 a7 j8 a9 k8 g8 l8", "x line",
            "renju, but play went on after X's foul at move 9");
        row("note-first.rif", "15x15:5:renju h8 h9 i9", "draw unstated", "It's a draw");
        row("headerless.lib", "15x15:5:renju h8 h9 h7 h6 i9 g7 f8 g9 g10 f9 e9", "open none",
            "these are assumed");
        row("pass.pos", "15x15:5:renju h8 h9 pass i9", "open none", "X to move");
        row("playok-60.txt", "15x15:5 h8 i9 j8 g8", "o unstated", "O wins");
    }

    void aFileGivesItsGameAndResultAlsoAsSgf()
    {
        QFETCH(QString, words);
        const QString original = fault(QTest::currentDataTag());
        for (const QString& path : {original, converted(original)}) {
            const QJsonObject json = shown(path);
            QTEST(json["game"].toString(), "game");
            QTEST(json["result"].toString() + u' ' + json["ending"].toString(), "result");
            const ProgramRun page = cli({"show", path});
            QVERIFY2(page.out.contains(words) && page.err.isEmpty(),
                     qPrintable(page.out + page.err));
        }
    }

    void theUserCanSayThatALibraryIsNotRenju()
    {
        for (const QString& path : {fault("overline.lib"), converted(fault("overline.lib"))})
            QCOMPARE(cli({"show", path, "--rules", "15x15:5", "--json"}).json()["result"], "x");
    }

    void aDatabaseKeepsItsTournamentAndOpening()
    {
        const QString rif = fileOf("cup.rif", R"(<database><games>
<game tournament="3" round="F2" rule="9" opening="4" alt="f6,f9" swap="R--R-" bresult="1">
<move>h8 h9</move></game></games><rules><rule id="9" name="Soosyrv-8" category="1"/></rules>
<openings><opening id="4" abbr="D4" name="Kagetsu"/></openings>
<tournaments><tournament id="3" name="Cup [A]" start="2020-01-02"/></tournaments></database>)");
        const QJsonObject details{{"tournament", "Cup [A]"}, {"round", "F2"},
                                  {"date", "2020-01-02"},    {"rule", "Soosyrv-8"},
                                  {"opening", "D4 Kagetsu"}, {"swaps", "R--R-"},
                                  {"offered", "f6,f9"}};
        for (const QString& path : {rif, converted(rif)}) {
            QCOMPARE(shown(path)["details"].toObject(), details);
            const QString page = cli({"show", path}).out;
            QVERIFY(std::ranges::all_of(details.keys(), [&](const QString& key) {
                return page.contains(details[key].toString());
            }));
        }
    }

    void gomocupsOldRecordsOpen()
    {
        const QJsonObject json =
            shown(fileOf("old.rec", "Black (1)\r\nwhite.exe\r\n0,0,15\r\n19,9\r\n-1\r\n"));
        QCOMPARE(json["game"], "20x20:5 a20 t11");
        QCOMPARE(json["details"]["o"], "white.exe");
        QCOMPARE(shown(fileOf("new.rec", "a\nb\n1,1,15\n20,10,0\n"))["game"], json["game"]);
    }

    void chessIsAnotherGame()
    {
        for (const QString& path :
             {fault("chess.pgn"), fileOf("a.txt", "[Site \"PlayOK\"]\n\n1. Nf3 d5 2. O-O *")}) {
            const ProgramRun run = cli({"show", path});
            QVERIFY2(run.status == 2 && run.err.contains("another game: chess"),
                     qPrintable(run.err));
        }
        QCOMPARE(shown(fileOf("b.txt", "[White \"a\"]\n1. e4 e5 2. i9"))["game"],
                 "15x15:5:exact e4 e5 i9");
    }

    void crowdedFilesAreRefusedByTheirLimit()
    {
        const auto many = [](const char* text) { return QByteArray(text).repeated(200'000); };
        for (const QByteArray& bytes :
             {QByteArray("(;" + many("X[]") + ')'), QByteArray("(;B[hh];TR" + many("[aa]") + ')'),
              QByteArray("<database><game><move>" + many("<a>")),
              QByteArray("<database><game" + many(" a='>'") + "/>")}) {
            const ProgramRun run = cli({"show", fileOf("crowded", bytes)});
            QVERIFY2(run.status == 2 && run.err.contains("The limits are"), qPrintable(run.err));
        }
    }

private:
    std::optional<Sandbox> m_sandbox;
    int m_converted = 0;
};

NOUGHTS_TEST(RecordedResultsTest)
#include "RecordedResultsTest.moc"
