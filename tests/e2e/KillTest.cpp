#include "app/storage/RoundTable.h"
#include "app/storage/Schema.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QThread>

using namespace noughts;
using namespace noughts::test;

class KillTest : public QObject {
    Q_OBJECT

private slots:
    void noPrintedMoveIsLostToAKill()
    {
        const Sandbox sandbox;
        const QString path = sandbox.path("data/noughts/noughts.sqlite");
        const QRegularExpression played("played (\\w+)\n");
        Rng random(1);
        qint64 newest = 0;
        for (int kill = 0; kill < 200; ++kill) {
            QProcess game;
            game.start(programPath("noughts-cli"),
                       {"play", "6x6:4", "--x", "random", "--o", "easy", "--rounds", "99999",
                        "--seed", QString::number(kill)});
            // One in ten falls during start-up, and the first as the store is made.
            const bool fallsInPlay = kill % 10 != 0;
            QByteArray output;
            while (fallsInPlay && !QString::fromUtf8(output).contains(played)) {
                QVERIFY2(output.size() < 10'000 && game.waitForReadyRead(), "no move was printed");
                output += game.readAllStandardOutput();
            }
            QThread::usleep(randomBelow(20'000, random));
            game.kill();
            game.waitForFinished();
            QCOMPARE(game.readAllStandardError(), "");
            QCOMPARE(game.exitStatus(), QProcess::CrashExit);
            output += game.readAllStandardOutput();
            QStringList printed;
            for (const auto& match : played.globalMatch(QString::fromUtf8(output)))
                printed << match.captured(1);
            QVERIFY(!fallsInPlay || !printed.isEmpty());

            const auto store = openStore(path);
            QCOMPARE(store->value("PRAGMA integrity_check"), "ok");
            QStringList stored;
            roundTable::select(*store, "WHERE number > ? ORDER BY number", {newest},
                               [&](qint64 number, const Round& round) {
                                   newest = number;
                                   for (const Cell move : round.contest.game.moves())
                                       stored << nameOf(move);
                               });
            QCOMPARE(stored.mid(0, printed.size()), printed);
        }
        QVERIFY(newest > 0);
    }
};

NOUGHTS_TEST(KillTest)
#include "KillTest.moc"
