#include "tests/support/Fixtures.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QDir>

using namespace noughts::test;

/// Other programs' files, charsets and links, through the terminal.
class ImportsTest : public QObject {
    Q_OBJECT

    ProgramRun show(const QString& name, const QByteArray& bytes, const QStringList& options = {})
    {
        writeFile(m_sandbox->path(name), bytes);
        return cli(QStringList{"show", m_sandbox->path(name), "--json"} + options);
    }

    QByteArray asSgf(const QString& path, const QStringList& options = {})
    {
        const QString out = m_sandbox->path("out.sgf");
        return cli(QStringList{"convert", path, out} + options).status == 0 ? readFile(out)
                                                                            : "refused";
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void everyImportGivesItsRowAndSurvivesSgf_data()
    {
        QTest::addColumn<int>("files");
        QTest::newRow("imports") << 19;
        QTest::newRow("more-imports") << 7;
    }

    void everyImportGivesItsRowAndSurvivesSgf()
    {
        QFETCH(int, files);
        const QDir folder(QString(SOURCE_DIR "/../shared/data/") + QTest::currentDataTag());
        if (!folder.exists())
            QSKIP("the collection of other programs' files is not here");
        const QList<QStringList> rows = rowsOf(folder.filePath("expected.tsv")).mid(1);
        QVERIFY(rows.size() >= files);
        for (const QStringList& row : rows) {
            const ProgramRun run = cli({"show", folder.filePath(row[0]), "--json"});
            QVERIFY2(run.status == (row[1] == u'-' ? 2 : 0), qPrintable(row[0] + run.err));
            if (run.status != 0)
                continue;
            const bool isAssumed = !row[1].contains(u':');
            const bool isRenLib = row[0].endsWith(".lib") || row[0].endsWith(".pos");
            const QString assumed = isRenLib ? ":5:renju " : ":5 ";
            QCOMPARE(run.json()["game"], row[1] + (isAssumed ? assumed : " ") + row[2]);
            QVERIFY2(!run.err.contains("could not be read"), qPrintable(row[0] + run.err));
            QCOMPARE(run.json()["rules_assumed"], isAssumed);
            QCOMPARE(run.json()["games"], row[3].toInt());
            QCOMPARE(run.json()["variations"], row[4].toInt());
            const QByteArray sgf = asSgf(folder.filePath(row[0]));
            const QJsonObject again = show("again.sgf", sgf).json();
            QVERIFY(again["game"] == run.json()["game"] && again["variations"] == row[4].toInt());
            QCOMPARE(again["result"], run.json()["result"]);
            QVERIFY2(asSgf(m_sandbox->path("again.sgf")) == sgf, qPrintable(row[0]));
        }
    }

    void textIsDecodedAsTheFileDeclares()
    {
        for (const auto& [charset, hex, text] : {std::tuple{"Shift_JIS", "89c2945c", "可能"},
                                                 {"gb2312", "d55d", "誡"},
                                                 {"ISO-8859-1", "4af6", "Jö"}}) {
            const QByteArray word = QByteArray::fromHex(hex);
            const ProgramRun run =
                show("in.sgf", "(;PB[" + word + "]CA[" + charset + "];B[hh]C[" + word + "];W[aa])");
            QCOMPARE(run.json()["game"], "15x15:5 h8 a15");
            QCOMPARE(asSgf(m_sandbox->path("in.sgf")).count(text), 2);
        }
        show("in.sgf", "(;PB[\xDF])");
        QVERIFY(asSgf(m_sandbox->path("in.sgf"), {"--charset", "windows-1251"}).contains("PB[Я]"));
    }

    void aGameIsPickedAndGivenItsRules()
    {
        const QByteArray two = "h8 i9 j10\na1 b2 c3\n";
        QVERIFY(show("two.txt", two).err.contains("game 1 of 2"));
        const ProgramRun second = show("two.txt", two, {"--game", "2", "--rules", "15x15:5:renju"});
        QCOMPARE(second.json()["game"].toString() + second.err, "15x15:5:renju a1 b2 c3");
        QVERIFY(show("two.txt", two, {"--game", "3"}).err.contains("There is no game 3"));
    }

    void aDatabaseNamesItsPlayersAndRules()
    {
        const QByteArray rif =
            R"(<?xml version="1.0"?><database><rules><rule id="2" name="Gomoku - Swap 2"><info>x</info></rule></rules>
<games><game black="7" rule="1" bresult="0"><move>h8 h9</move></game><game rule="2"><move>a1</move></game></games>
<players><player id="7" name="Ada" surname="A &amp; B"/></players></database>)";
        QCOMPARE(show("all.rif", rif, {"--game", "2"}).json()["game"], "15x15:5:exact a1");
        QVERIFY(asSgf(m_sandbox->path("all.rif")).contains("RU[Renju]PB[Ada A & B]RE[W+]"));
        QVERIFY(show("cut.rif", rif.chopped(30)).err.contains("cut short"));
    }

    void linksAreReadAndNeverFetched()
    {
        const auto gameIn = [](const QString& link) {
            return cli({"show", link, "--json"}).json()["game"].toString();
        };
        QCOMPARE(gameIn("https://www.gomocalc.com/#/h8h9"), "15x15:5 h8 h9");
        QCOMPARE(gameIn("https://www.playok.com/p/?g=gm+h8h9#2"), "15x15:5:exact h8 h9");
        QCOMPARE(gameIn("playok.com/p/?g=gm." + QByteArray("1. h8 h9 2. a1 white").toBase64()),
                 "15x15:5:exact h8 h9 a1");
        QVERIFY(cli({"show", "https://www.playok.com/p/?g=gm148862421"})
                    .err.contains("fetches nothing"));
    }

    void otherFilesAreRefusedByName()
    {
        QVERIFY(
            show("go.sgf", "(;GM[1]RU[Japanese]SZ[19];B[pd])").err.contains("another game: Go"));
        const ProgramRun run =
            show("picture.sgf", QByteArray("\x89PNG\r\n\x1A\n\0\0\0\rIHDR(;", 18));
        QVERIFY(run.status == 2 && run.err.contains("binary") && !run.err.contains("PNG"));
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(ImportsTest)
#include "ImportsTest.moc"
