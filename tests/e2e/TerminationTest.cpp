#include "app/storage/RoundTable.h"
#include "app/storage/Schema.h"
#include "tests/support/Eventually.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QFile>
#include <QProcess>

#include <csignal>

using namespace noughts;
using namespace noughts::test;
using namespace std::chrono_literals;

/// What a running clock keeps when its program is ended from outside.
class TerminationTest : public QObject {
    Q_OBJECT

    static constexpr GameClock::Time mainTime = 5min;

    static GameClock::Time storedTimeOfX(const Sandbox& sandbox)
    {
        const QString path = sandbox.path("data/noughts/noughts.sqlite");
        GameClock::Time left = mainTime;
        if (QFile::exists(path)) {
            roundTable::select(*openStore(path), {}, {}, [&](qint64, const Round& round) {
                left = round.contest.clock.leftFor(Mark::X);
            });
        }
        return left;
    }

private slots:
    void theTimeOfTheCurrentMoveIsKept_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<int>("signal");
        for (const char* program : {"noughts", "noughts-cli"}) {
            QTest::addRow("%s, killed", program) << program << 0;
#ifndef Q_OS_WIN
            for (const int signal : {SIGTERM, SIGINT, SIGHUP})
                QTest::addRow("%s, signal %d", program, signal) << program << signal;
#endif
        }
    }

    void theTimeOfTheCurrentMoveIsKept()
    {
        QFETCH(QString, program);
        QFETCH(int, signal);
        const Sandbox sandbox;
        QStringList arguments{"9x9 e5 e6", "--x", "human", "--o", "human", "--clock", "5+0"};
        if (program == "noughts-cli")
            arguments.prepend("play");
        QProcess game;
#ifndef Q_OS_WIN
        // The tests themselves may run with some of them ignored.
        game.setChildProcessModifier([signal] { std::signal(signal, SIG_DFL); });
#endif
        game.start(programPath(program), arguments);
        QVERIFY(eventually([&] { return storedTimeOfX(sandbox) < mainTime - 500ms; }));
        if (signal == 0) {
            game.kill();
            QVERIFY(game.waitForFinished());
        } else {
#ifndef Q_OS_WIN
            QCOMPARE(kill(static_cast<pid_t>(game.processId()), signal), 0);
#endif
            QVERIFY(game.waitForFinished());
            QCOMPARE(game.exitStatus(), QProcess::NormalExit);
            QCOMPARE(game.exitCode(), 128 + signal);
        }
        QVERIFY(storedTimeOfX(sandbox) < mainTime - 500ms);
    }

    void anEarlyPassIsRefusedWithItsReason()
    {
        const Sandbox sandbox;
        const QString out =
            cli({"play", "15x15:renju", "--x", "human", "--o", "human"}, "pass\nh8\n").out;
        QVERIFY2(out.contains("after the first three moves") && out.contains("15x15:5:renju h8\n"),
                 qPrintable(out));
    }
};

NOUGHTS_TEST(TerminationTest)
#include "TerminationTest.moc"
