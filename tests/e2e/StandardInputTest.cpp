#include "app/files/GameFiles.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QProcess>
#include <QRegularExpression>

using namespace noughts;
using namespace noughts::test;

namespace {

QByteArray answerTo(QProcess& program, const QByteArray& lines)
{
    program.write(lines);
    while (!program.canReadLine() && program.waitForReadyRead()) {
    }
    return program.readLine().trimmed();
}

} // namespace

class StandardInputTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void aPipeIsADialogue()
    {
        QProcess program;
        program.start(programPath("noughts-cli"), {"solve", "-"});
        QCOMPARE(answerTo(program, "3x3 a1 a2 b1 b2\n3x3 a1 b1"), "win c1");
        QCOMPARE(answerTo(program, " a2 b2\r\n"), "win a3");
        program.write("3x3 c1 b1 c2 b2");
        program.closeWriteChannel();
        QCOMPARE(answerTo(program, {}), "win c3");
        QVERIFY(program.state() == QProcess::NotRunning || program.waitForFinished());
        QCOMPARE(program.exitCode(), 0);
    }

    void linesAreReadInBlocks()
    {
        SKIP_ON_WINDOWS("It counts the reads in /proc.");
        constexpr int bytes = 1 << 20;
        QProcess program;
        program.start(programPath("noughts-cli"), {"solve", "-"});
        QCOMPARE(answerTo(program, QByteArray(" \n").repeated(bytes / 2) + "3x3 a1 a2 b1 b2\n"),
                 "win c1");
        const QString counters = QString("/proc/%1/io").arg(program.processId());
        const QString counts = QFile::exists(counters) ? readFile(counters) : QString();
        program.closeWriteChannel();
        QVERIFY(program.waitForFinished());
        if (counts.isEmpty())
            QSKIP("this system does not count a process's reads");
        const int reads = QRegularExpression("syscr: (\\d+)").match(counts).captured(1).toInt();
        QVERIFY(reads > 0);
        QCOMPARE_LT(reads, bytes / 100);
    }

    void aLineOverTheLimitIsRefusedAndTheNextIsAnswered()
    {
        const auto padded = [](qint64 size) {
            return QByteArray("3x3").leftJustified(size - 2) + "b2\n";
        };
        const ProgramRun run =
            cli({"show", "-", "--json"}, padded(GameFiles::largestText) +
                                             padded(GameFiles::largestText + 1) +
                                             padded(2 * GameFiles::largestText) + "3x3 a1\n");
        QCOMPARE(run.json(0)["game"], "3x3:3 b2");
        QVERIFY(run.json(1)["error"].toString().contains("16 MiB"));
        QVERIFY(run.json(2)["error"].toString().contains("16 MiB"));
        QCOMPARE(run.json(3)["game"], "3x3:3 a1");
        QCOMPARE(run.status, 2);
    }

    void anEndlessLineEndsTheInput_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::newRow("show") << QStringList{"show", "-"} << 2;
        QTest::newRow("convert") << QStringList{"convert", "-", "game.sgf"} << 2;
        QTest::newRow("play") << QStringList{"play"} << 0;
    }

    void anEndlessLineEndsTheInput()
    {
        QFETCH(QStringList, arguments);
        QFETCH(int, status);
        QProcess program;
        program.setWorkingDirectory(m_sandbox->path("."));
        program.start(programPath("noughts-cli"), arguments);
        QVERIFY(program.waitForStarted());
        const QByteArray block(1 << 20, '\0');
        for (qint64 sent = 0; program.state() == QProcess::Running; sent += block.size()) {
            QCOMPARE_LT(sent, 32 * GameFiles::largestText);
            program.write(block);
            while (program.bytesToWrite() > 0 && program.waitForBytesWritten()) {
            }
            program.waitForFinished(0);
        }
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), status);
        QCOMPARE(program.readAllStandardError().contains("16 MiB"), status == 2);
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(StandardInputTest)
#include "StandardInputTest.moc"
