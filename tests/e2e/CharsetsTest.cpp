#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

using namespace noughts::test;

/// How the terminal decodes a file, and what it says when that fails.
class CharsetsTest : public QObject {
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

    /// Followed by anything that was said on the way.
    QByteArray asSgf(const QString& path, const QStringList& options = {})
    {
        const QString out = m_sandbox->path("out.sgf");
        QFile::remove(out);
        const ProgramRun run = cli(QStringList{"convert", path, out} + options);
        return (run.status == 0 ? readFile(out) : QByteArray()) + run.err.toUtf8();
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void anUndeclaredCharsetIsNamedChosenAndRemembered_data()
    {
        QTest::addColumn<QString>("used");
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("text");
        QTest::newRow("latin1.sgf") << "UTF-8" << "ISO-8859-1" << "Jörg Müller";
        QTest::newRow("cp1250.psq") << "UTF-8" << "windows-1250" << "Jiří";
        QTest::newRow("cp1251.lib") << "GB18030" << "windows-1251" << "Чёрные выигрывают";
    }

    void anUndeclaredCharsetIsNamedChosenAndRemembered()
    {
        QFETCH(QString, used);
        QFETCH(QString, right);
        QFETCH(QString, text);
        const QString path = fault(QTest::currentDataTag());
        const ProgramRun run = cli({"show", path});
        QCOMPARE(run.status, 0);
        QVERIFY2(run.err.contains(used) && run.err.contains("--charset"), qPrintable(run.err));
        const QByteArray chosen = asSgf(path, {"--charset", right});
        QVERIFY(chosen.contains(text.toUtf8()) && !chosen.contains("Warning"));
        QCOMPARE(asSgf(path), chosen);
    }

    void aLibraryIsWrittenInTheCharsetThatIsNamed()
    {
        const QString game = made("a.sgf", "(;SZ[15];B[hh]C[Да])");
        const QString out = m_sandbox->path("a.lib");
        for (const char* option : {"--charset", "--out-charset"}) {
            QCOMPARE(cli({"convert", game, out, option, "windows-1251"}).err, "");
            QCOMPARE(readFile(out).mid(20).toHex(), "7848c4e00000");
        }
        QVERIFY(asSgf(out).contains("C[Да]") && asSgf(game).contains("C[Да]"));
        QCOMPARE(cli({"convert", out, out, "--out-charset", "windows-1252"}).status, 2);
        QCOMPARE(cli({"convert", game, out, "--out-charset", "UTF-16"}).status, 2);
        QCOMPARE(cli({"convert", "3x3 b2", out}).status, 2);
        QCOMPARE(readFile(out).mid(20).toHex(), "7848c4e00000");
    }

    void aLibraryKeepsTheBytesThatFitNoCharset()
    {
        const QByteArray bytes =
            readFile(fault("cp1251.lib")).left(20) + QByteArray::fromHex("784861ff6200");
        const QString out = m_sandbox->path("out.lib");
        QCOMPARE(cli({"convert", made("bad.lib", bytes), out}).status, 0);
        QCOMPARE(readFile(out), bytes);
    }

    void aChoiceIsForgottenWhenAnotherFileTakesTheName()
    {
        const QString path = fault("latin1.sgf");
        cli({"show", path, "--charset", "ISO-8859-1"});
        made("latin1.sgf", "(;PB[Jörg])");
        QVERIFY(asSgf(path).contains("PB[Jörg]"));
    }

    void eachGameIsDecodedByWhatItDeclares()
    {
        QString path = fault("two-charsets.sgf");
        QVERIFY(asSgf(path, {"--game", "1"}).contains("PB[Jörg]"));
        QVERIFY(asSgf(path, {"--game", "2"}).contains("PB[曹冬]"));

        path = made("mixed.sgf", "(;PB[日]C[see CA[KOI8-R];B[hh])(;PB[\x94\x5C]CA[Shift_JIS])"
                                 "(;PB[Jörg])(;CA[ISO-2022-JP]PB[\x1B$B0]\x1B(B])(;PB[\xDF])");
        for (int game = 0; const QByteArray name : {"日", "能", "Jörg", "維"}) {
            const QByteArray sgf = asSgf(path, {"--game", QString::number(++game)});
            QVERIFY2(sgf.contains("PB[" + name + ']') && !sgf.contains("Warning"), sgf.constData());
        }
        QVERIFY(asSgf(path, {"--game", "5", "--charset", "windows-1251"}).contains("PB[Я]"));
        QVERIFY(asSgf(path, {"--game", "2"}).contains("PB[能]"));
    }

    void aWrongCharsetSwallowsNoMove()
    {
        ProgramRun run = cli({"show", fault("wrong-charset.sgf"), "--json"});
        QCOMPARE(run.json()["game"], "15x15:5 h8 h9 h6");
        QVERIFY(run.err.contains("gb2312"));
        for (const QByteArray charset :
             {"GBK", "GB18030", "Big5", "Shift_JIS", "EUC-KR", "EUC-JP"}) {
            for (const QByteArray text : {"日", "\xE4", "\x81\x30", "\x94\x5C\x5C"}) {
                const QByteArray game = "(;CA[" + charset + "]C[" + text + "];B[hh]C[" + text +
                                        "]\n;W[hg]C[" + text + "])";
                run = cli({"show", made("a.sgf", game + game), "--json"});
                QVERIFY2(run.json()["game"] == "15x15:5 h8 h9" && run.json()["games"] == 2,
                         game.toPercentEncoding("[]();").constData());
            }
        }
    }

    void undecodedTextIsNotWrittenDamaged()
    {
        const QString path = fault("latin1.sgf");
        const QByteArray bytes = readFile(path);
        QCOMPARE(cli({"convert", path, path}).status, 2);
        QCOMPARE(cli({"convert", path, path, "--charset", "US-ASCII"}).status, 2);
        QCOMPARE(readFile(path), bytes);
        QVERIFY(asSgf(path).startsWith(bytes));

        QCOMPARE(cli({"convert", fault("cp1250.psq"), m_sandbox->path("a.sgf")}).status, 2);
        QVERIFY(!QFile::exists(m_sandbox->path("a.sgf")));
        QCOMPARE(cli({"convert", fault("cp1250.psq"), m_sandbox->path("a.txt")}).status, 0);
    }

    void aChoiceSparesTheGameThatWasSavedInUtf8()
    {
        for (const QByteArray declared : {"", "CA[UTF-8]"}) {
            const QByteArray game = "(;" + declared + "PB[\xDF])";
            const QString path = made("two.sgf", game + game);
            QCOMPARE(cli({"convert", path, path, "--game", "1", "--charset", "cp1251"}).status, 0);
            QVERIFY(readFile(path).contains("PB[Я]") && readFile(path).endsWith(game));
            for (const char* number : {"1", "2"})
                QVERIFY(asSgf(path, {"--game", number}).contains("PB[Я]"));
        }
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(CharsetsTest)
#include "CharsetsTest.moc"
