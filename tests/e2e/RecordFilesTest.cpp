#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QJsonObject>
#include <QStringEncoder>

using namespace noughts::test;

class RecordFilesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void readsWhatOtherProgramsWrote()
    {
        const QDir folder(SOURCE_DIR "/../shared/data/records");
        if (!folder.exists())
            QSKIP("the collection of other programs' files is not here");
        const QStringList rows =
            QString::fromUtf8(readFile(folder.filePath("expected.tsv"))).trimmed().split(u'\n');
        QVERIFY(rows.size() > 30);
        for (const QString& row : rows.mid(1)) {
            const QStringList columns = row.split(u'\t');
            const ProgramRun run = cli({"show", folder.filePath(columns[0]), "--json"});
            const bool isRefused = columns[3].startsWith("refused");
            QCOMPARE(run.status, isRefused ? 2 : 0);
            QCOMPARE(run.json()["game"].toString("-"), columns[1]);
            QCOMPARE(run.json()["result"].toString("-"), columns[2]);
            QCOMPARE(run.err.contains("already taken"), columns[3].startsWith("warns"));
        }
    }

    void howAFileWasSavedChangesNothing()
    {
        for (const char* extension : {"SGF", "PSQ", "TXT"}) {
            const QString path = m_sandbox->path(QString("五子棋 é.") + extension);
            QCOMPARE(cli({"convert", "19x12:5 a1 s12 j7", path}).status, 0);
            const QString text =
                u'\n' + QString::fromUtf8(readFile(path)).remove(u'\r').replace("\n", " \r\n\r\n");
            for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16}) {
                writeFile(path, QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text));
                const ProgramRun run = cli({"show", path, "--json"});
                QCOMPARE(run.json()["game"], "19x12:5 a1 s12 j7");
                QCOMPARE(run.err, "");
            }
        }
    }

    void aRefusedWriteLeavesTheOldFile()
    {
        const QString path = m_sandbox->path("game.psq");
        writeFile(path, "old");
        for (const char* game : {"3x3 b2", "15x15:5:exact", "15x15 z9"})
            QCOMPARE(cli({"convert", game, path}).status, 2);
        QCOMPARE(readFile(path), "old");
        QVERIFY(cli({"convert", "3x3", m_sandbox->path("game.doc")})
                    .err.contains(".sgf, .lib, .psq or .txt"));
        QCOMPARE(cli({"convert", "3x3", m_sandbox->path("none/game.sgf")}).status, 2);
    }

    void aFilePastTheLimitIsRefusedUnread()
    {
        const QString path = m_sandbox->path("large.sgf");
        writeFile(path, "(;B[hh])");
        QVERIFY(QFile::resize(path, (128 << 20) + 1));
        QVERIFY(cli({"show", path}).err.contains("128 MiB"));
        const QString missing = cli({"show", m_sandbox->path("missing.sgf")}).err;
        QVERIFY(missing.contains("No such file") || missing.contains("File not found"));
    }

    void historyListsFinishedRoundsAndTheScoreCarriesOn()
    {
        const QStringList play{"play", "--x", "human", "--o", "human"};
        cli(play, "1\n4\n2\n5\n3\ny\n5\n");
        QVERIFY(cli(play, "1\n4\n2\n5\n3\nundo\nredo\n").out.contains("Player 1 (X) 2,"));
        cli({"play", "3x3 a1 a2 b1 b2 c1"});
        const ProgramRun run = cli({"history", "--json"});
        QCOMPARE(run.out.count(u'\n'), 2);
        QCOMPARE(run.json(1)["game"], "3x3:3 a1 a2 b1 b2 c1");
        QCOMPARE(run.json(1)["o"], "human");
        QCOMPARE(run.json(1)["result"], "x");
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(RecordFilesTest)
#include "RecordFilesTest.moc"
