#include "app/storage/Database.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QProcess>

#ifdef Q_OS_LINUX
#include <linux/capability.h>
#include <sys/prctl.h>
#endif
#include <sys/stat.h>

using namespace noughts::test;

namespace {

const QString releaseFolder = SOURCE_DIR "/tests/data/release-0.1/";

/// Runs `history --json` with the file permissions in force, as they are not for root.
ProgramRun historyAsAnyone()
{
    QProcess process;
#ifdef Q_OS_LINUX
    process.setChildProcessModifier([] {
        prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
        prctl(PR_CAPBSET_DROP, CAP_DAC_READ_SEARCH);
    });
#endif
    process.start(programPath("noughts-cli"), {"history", "--json"});
    process.waitForFinished();
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

class StoredGamesTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_sandbox.emplace();
        m_folder = m_sandbox->path("data/noughts");
        writeFile(m_folder + "/noughts.sqlite", readFile(releaseFolder + "noughts.sqlite"));
    }

    void cleanup() { chmod(qPrintable(m_folder), 0700); }

    void release01sHistoryIsListedAsThatReleaseDid()
    {
        const ProgramRun run = cli({"history", "--json"});
        QCOMPARE(run.err, "");
        const QRegularExpression added("\"(practice|clock|opening|ending)\":[^,]*,");
        QCOMPARE(QString(run.out).remove(added),
                 QString::fromUtf8(readFile(releaseFolder + "history.jsonl")));
    }

    void release02sHistoryIsListedAsThatReleaseDid()
    {
        const QString release = SOURCE_DIR "/tests/data/release-0.2/";
        writeFile(m_folder + "/noughts.sqlite", readFile(release + "noughts.sqlite"));
        QCOMPARE(cli({"history", "--json"}).out,
                 QString::fromUtf8(readFile(release + "history.jsonl")));
    }

    void aRoundThatCannotBeStoredIsPrinted()
    {
        noughts::Database(m_folder + "/noughts.sqlite").run("PRAGMA user_version = 99");
        const ProgramRun run = cli({"play", "--x", "human", "--o", "human"}, "b2\na1\n");
        QVERIFY2(run.err.contains("could not be stored: 3x3:3 b2 a1"), qPrintable(run.err));
    }

    void aReadOnlyFolderHidesNothing_data()
    {
        QTest::addColumn<bool>("isUpToDate");
        QTest::newRow("as release 0.1 left it") << false;
        QTest::newRow("up to date") << true;
    }

    void aReadOnlyFolderHidesNothing()
    {
        SKIP_ON_WINDOWS("a folder has no mode there to keep a program out");
        QFETCH(bool, isUpToDate);
        if (isUpToDate)
            cli({"history"});
        chmod(qPrintable(m_folder), 0500);
        const ProgramRun run = historyAsAnyone();
        QCOMPARE(run.out.count(u'\n'), 14);
        QCOMPARE(run.status, 0);
        QCOMPARE(QDir(m_folder).entryList(QDir::Files), QStringList{"noughts.sqlite"});
    }

    void aHistoryThatCannotBeReadIsAFailure()
    {
        SKIP_ON_WINDOWS("a folder has no mode there to keep a program out");
        chmod(qPrintable(m_folder), 0);
        const ProgramRun run = historyAsAnyone();
        QCOMPARE(run.status, 1);
        QVERIFY(run.err.contains("cannot be read"));
    }

    void aRoundFromAPositionIsPractice()
    {
        const ProgramRun run = cli({"play", "3x3 a1 a2 b1 b2", "--x", "easy", "--o", "best"});
        QVERIFY(run.out.contains("Score: Easy (X) 0, Best (O) 0"));
        QCOMPARE(cli({"history", "--json"}).json(14)["practice"], true);
    }

    void aPipeThatNobodyWritesToIsRefused()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows keeps no pipes among its files");
#else
        QCOMPARE(mkfifo(qPrintable(m_sandbox->path("pipe.sgf")), 0600), 0);
        QCOMPARE(cli({"show", m_sandbox->path("pipe.sgf")}).status, 2);
        QCOMPARE(cli({"show", "/dev/stdin", "--json"}, "3x3 b2").json()["game"], "3x3:3 b2");
#endif
    }

private:
    std::optional<Sandbox> m_sandbox;
    QString m_folder;
};

NOUGHTS_TEST(StoredGamesTest)
#include "StoredGamesTest.moc"
