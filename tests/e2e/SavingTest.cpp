#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QStringEncoder>

using namespace noughts::test;

/// What `convert` does to a file that is already there, and what it says is lost.
class SavingTest : public QObject {
    Q_OBJECT

    QString made(const QString& name, const QByteArray& bytes)
    {
        writeFile(m_sandbox->path(name), bytes);
        return m_sandbox->path(name);
    }

    QString fault(const QString& name)
    {
        return made(name, readFile(SOURCE_DIR "/tests/data/faults/" + name));
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void aGameGoesBackAmongTheOthersHoweverThePathIsSpelled()
    {
        const QString path = fault("three.sgf");
        const QList<QByteArray> games = readFile(path).split('\n');
        QStringList spellings{path, QDir().relativeFilePath(path), m_sandbox->path("./three.sgf")};
#ifdef Q_OS_UNIX
        spellings << m_sandbox->path("link.sgf");
        QVERIFY(QFile::link(path, spellings.last()));
#endif
        for (const QString& spelling : std::as_const(spellings)) {
            fault("three.sgf");
            const ProgramRun run =
                cli({"convert", path, spelling, "--game", "2", "--rules", "15x15:5:renju"});
            QVERIFY2(run.status == 0 && run.err.isEmpty(), qPrintable(run.err));
            QVERIFY(readFile(path).startsWith(games[0] + "\n(;FF[4]"));
            QVERIFY(readFile(path).endsWith(")\n" + games[2] + '\n'));
            const QJsonObject second = cli({"show", path, "--game", "2", "--json"}).json();
            QCOMPARE(second["games"], 3);
            QCOMPARE(second["game"], "15x15:5:renju a15 b14");
        }
    }

    void whatStandsAroundAGameStaysByteForByte()
    {
        const QByteArray before = "From: J\xF6rg\r\n(;GM[3];W[e2e4])\r\n";
        const QByteArray after = " \r\n(;CA[Shift_JIS]C[\x94\x5C];B[aa] x";
        const QString path = made("mail.sgf", before + "(;B[hh])" + after);
        QCOMPARE(cli({"convert", path, path, "--game", "2"}).status, 0);
        QVERIFY(readFile(path).startsWith(before + "(;FF[4]") && readFile(path).endsWith(after));
    }

    void aFileWithMovesThatCannotBeShownIsNotReplaced()
    {
        for (const auto& [name, bytes] :
             {std::pair{"heading.txt", "My games\nh8 h9 h10 i7\nh8 i9 j10 k3\nh8 g7 f6 a1"},
              {"illegal.txt", "h8 h9\nh8 i9 j10 k3\nh8 g7 f6 a1"},
              {"damaged.sgf", "(;GM[4]SZ[15];B[hh] oops ;W[ii](;B[aa]C[keep me])(;B[bb]))"}}) {
            const QString path = made(name, bytes);
            QVERIFY2(cli({"convert", "h8 h9", path}).status == 2, name);
            QCOMPARE(readFile(path), bytes);
        }
        for (const char* bytes : {"", "not a game"})
            QCOMPARE(cli({"convert", "h8 h9", made("none.txt", bytes)}).status, 0);
    }

    void aRecordsOwnWordsOutlastASave()
    {
        const QByteArray five = ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])";
        for (const QByteArray words : {"RE[Black disqualified]", "RE[Void]", "RU[Swap2]",
                                       "RE[White won on time, after appeal]"}) {
            const QString path =
                made("own.sgf", "Game 1\n(;" + words + five + "\nGame 2\n(;B[hh])");
            const ProgramRun run = cli({"convert", path, path, "--rules", "15x15:5:exact"});
            QVERIFY2(run.status == 0 && readFile(path).contains(words), words);
            QVERIFY(readFile(path).endsWith(")\nGame 2\n(;B[hh])"));
        }
    }

    void aLaterBranchsRuleStaysWithIt()
    {
        const QString path = made("merged.sgf", "(;SZ[15](;PB[a];B[hh])(;PB[c]RU[Renju];B[ii]))");
        QCOMPARE(cli({"convert", path, path}).status, 0);
        QCOMPARE(cli({"show", path, "--json"}).json()["game"], "15x15:5 h8");
        QVERIFY(readFile(path).contains("RU[Renju]"));
    }

    void utf8UnderAnotherNameIsNotSavedGarbled()
    {
        const QByteArray bytes = "(;CA[GB2312]PB[曹冬];B[hh])";
        const QString path = made("wrong.sgf", bytes);
        QVERIFY(cli({"show", path}).err.contains("--charset"));
        QCOMPARE(cli({"convert", path, path}).status, 2);
        QCOMPARE(cli({"convert", path, path, "--charset", "UTF-8"}).status, 0);
        QVERIFY(readFile(path).contains("CA[UTF-8]") && readFile(path).contains("曹冬"));
    }

    void aFileInUtf16StaysSo()
    {
        const auto wide = [](const QString& text) -> QByteArray {
            return QStringEncoder(QStringEncoder::Utf16BE)(text);
        };
        const QByteArray first = "\xFE\xFF" + wide("(;PB[曹冬];B[hh])");
        const QString path = made("wide.sgf", first + wide("(;PB[Jörg];B[aa])"));
        QCOMPARE(cli({"convert", path, path, "--game", "2"}).status, 0);
        QVERIFY(readFile(path).startsWith(first + wide("(;FF[4]")));
        QVERIFY(readFile(path).contains(wide("PB[Jörg]")));
    }

    void linesOfGameTextKeepTheirNeighbours()
    {
        QString path = made("ruled.txt", "3X3 B2\r\n4x4 A1,B2\r\n\r\n3x3 a1");
        QCOMPARE(cli({"convert", path, path, "--game", "2"}).status, 0);
        QCOMPARE(readFile(path), "3X3 B2\r\n4x4:4 a1 b2\r\n\r\n3x3 a1");

        path = made("bare.txt", "h8i9j10\na1b2c3\nd4e5f6\n");
        QCOMPARE(cli({"convert", path, path}).status, 0);
        QCOMPARE(readFile(path), "h8 i9 j10\na1b2c3\nd4e5f6\n");
        QCOMPARE(cli({"convert", path, path, "--rules", "15x15:5:renju"}).status, 2);
        QCOMPARE(readFile(path), "h8 i9 j10\na1b2c3\nd4e5f6\n");
    }

    void aSourceIsNeverReplacedByALesserCopy_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("status");
        const QByteArray playOk = "[Black \"a\"]\n[White \"b\"]\n\n1. h8 h9 1-0\n\n";
        QTest::newRow("damaged") << "a.sgf"
                                 << readFile(SOURCE_DIR "/tests/data/faults/damaged-variation.sgf")
                                 << 2;
        QTest::newRow("cut short") << "a.sgf" << QByteArray("(;B[hh];W[ih]C[the rest") << 2;
        QTest::newRow("closed early") << "a.sgf" << QByteArray("(;B[hh]);W[ih])") << 2;
        QTest::newRow("illegal") << "a.txt" << QByteArray("3x3 b2 b2 a1\n") << 2;
        QTest::newRow("times") << "a.psq"
                               << QByteArray("Piskvorky 15x15, 11:11, 0\n8,8,1200\n9,9,35\n") << 0;
        QTest::newRow("PlayOK") << "a.txt" << QByteArray(playOk + playOk) << 0;
        QTest::newRow("SGF by another name") << "a.txt" << QByteArray("(;B[hh]C[mine])") << 0;
    }

    void aSourceIsNeverReplacedByALesserCopy()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(int, status);
        const QString path = made(name, bytes);
        QCOMPARE(cli({"convert", path, path}).status, status);
        QCOMPARE(readFile(path), bytes);
    }

    void aPartlyReadFileIsNotReplacedByWayOfACopy()
    {
        const QString path = fault("damaged-variation.sgf");
        const QByteArray bytes = readFile(path);
        QCOMPARE(cli({"convert", path, m_sandbox->path("copy.sgf")}).status, 0);
        QVERIFY(cli({"convert", m_sandbox->path("copy.sgf"), path}).err.contains("Only part"));
        QCOMPARE(readFile(path), bytes);
    }

    void anotherFileOfSeveralGamesGainsOne()
    {
        const QString path = fault("three.sgf");
        const QByteArray bytes = readFile(path);
        QVERIFY(cli({"convert", "3x3 b2", path}).err.contains("added as game 4"));
        QVERIFY(readFile(path).startsWith(bytes));
        QCOMPARE(cli({"show", path, "--game", "4", "--json"}).json()["game"], "3x3:3 b2");

        const QByteArray playOk = "[Black \"a\"]\n1. h8 h9\n[Black \"b\"]\n1. a1\n";
        QCOMPARE(cli({"convert", "3x3 b2", made("site.txt", playOk)}).status, 2);
        QCOMPARE(readFile(m_sandbox->path("site.txt")), playOk);
    }

    void anotherFileOfOneGameIsReplaced()
    {
        const QString path = made("out.txt", "3x3:3 a1\n");
        QCOMPARE(cli({"convert", "3x3 b2", path}).err, "");
        QCOMPARE(readFile(path), "3x3:3 b2\n");
    }

    void whatAFormatCannotHoldIsNamed()
    {
        const QString path = made(
            "full.sgf", "(;SZ[15]PB[Ada]DT[2024-05-01]EV[Cup]RE[W+R]NC[5+3]NO[swap2 h8 h9 j10 o]"
                        ";B[hh]C[good]LB[aa:A];W[hg](;B[jf])(;B[aa]))");
        for (const QString name : {"out.txt", "out.psq"}) {
            const ProgramRun run = cli({"convert", path, m_sandbox->path(name)});
            QCOMPARE(run.status, 0);
            for (const char* lost : {"variations", "comments", "labels", "date", "result",
                                     "opening", "clock", "other details"})
                QVERIFY2(run.err.contains(lost), lost);
            QCOMPARE(run.err.contains("names"), name == "out.txt");
        }
        QCOMPARE(cli({"convert", path, m_sandbox->path("out.sgf")}).err, "");
        const QString won = made("won.sgf", "(;SZ[3]RE[B+];B[aa];W[ab];B[ba];W[bb];B[ca])");
        QCOMPARE(cli({"convert", won, m_sandbox->path("won.txt")}).err, "");
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(SavingTest)
#include "SavingTest.moc"
