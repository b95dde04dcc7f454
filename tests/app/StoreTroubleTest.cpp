#include "app/storage/Schema.h"
#include "tests/support/Eventually.h"
#include "tests/support/Sandbox.h"
#include "tests/support/StoreAnswers.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace noughts;
using namespace noughts::test;

namespace {

#ifdef Q_OS_UNIX
/// While it lives, no file can grow.
[[nodiscard]] auto fullDisk()
{
    rlimit room{};
    getrlimit(RLIMIT_FSIZE, &room);
    const rlimit none{0, room.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &none);
    return qScopeGuard([room] { setrlimit(RLIMIT_FSIZE, &room); });
}
#endif

int roundsOnDisk(const QString& path = Store::usualPath())
{
    return Database(path).value("SELECT count(*) FROM rounds").toInt();
}

} // namespace

class StoreTroubleTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void aDamagedStoreIsSetAside_data()
    {
        QTest::addColumn<bool>("isHeader");
        QTest::newRow("header") << true;
        QTest::newRow("page of rounds") << false;
    }

    void aDamagedStoreIsSetAside()
    {
        QFETCH(bool, isHeader);
        QList<QByteArray> damaged;
        for (int time = 0; time < 2; ++time) {
            Store().save(wonRound());
            const int page = Database(Store::usualPath())
                                 .value("SELECT rootpage FROM sqlite_master WHERE name = 'rounds'")
                                 .toInt();
            const int offset = isHeader ? 0 : (page - 1) * 4096;
            damaged << readFile(Store::usualPath())
                           .replace(offset, 200, QByteArray(200, static_cast<char>('a' + time)));
            writeFile(Store::usualPath(), damaged.last());

            Store store;
            store.save(wonRound());
            QCOMPARE(listedIn(store), isHeader ? 2 * (time + 1) : 1);
            QVERIFY(store.warning().contains("damaged"));
        }
        QList<QByteArray> kept;
        for (const QFileInfo& file :
             QFileInfo(Store::usualPath()).dir().entryInfoList({"*damaged*"}))
            kept << readFile(file.filePath());
        QCOMPARE(kept, damaged);
    }

    void aDamagedColumnNameLosesNoRound_data()
    {
        QTest::addColumn<QByteArray>("name");
        for (const char* name : {"o_alias", "x_owed", "hinted", "first_side", "value TEXT"})
            QTest::newRow(name) << QByteArray(name);
    }

    void aDamagedColumnNameLosesNoRound()
    {
        QFETCH(QByteArray, name);
        Store().saveAsLast(wonRound());
        writeFile(Store::usualPath(),
                  readFile(Store::usualPath()).replace(name, 'z' + name.mid(1)));
        Store store;
        store.save(wonRound());
        QCOMPARE(listedIn(store), 2);
        QVERIFY(store.warning().contains("damaged") && lastRoundIn(store));
    }

    void aStoreThatGoesAwayIsNoticed_data()
    {
        QTest::addColumn<QString>("how");
        for (const char* how : {"file", "all files", "folder", "set aside", "moved", "log"})
            QTest::newRow(how) << how;
    }

    void aStoreThatGoesAwayIsNoticed()
    {
        SKIP_ON_WINDOWS("a store that is open cannot be deleted or moved there");
        QFETCH(QString, how);
        const QString path = Store::usualPath();
        Store store;
        Store other; // Another window, which still has the old files open.
        store.save(wonRound());
        store.flush();
        other.flush();
        const bool takesAll = how == "all files" || how == "set aside";
        for (const QString& suffix :
             takesAll ? QStringList{"", "-wal", "-shm"} : QStringList{how == "log" ? "-wal" : ""}) {
            QVERIFY(how == "set aside" || how == "moved"
                        ? QDir().rename(path + suffix, path + ".aside" + suffix)
                        : QFile::remove(path + suffix));
        }
        if (how == "folder")
            QVERIFY(QFileInfo(path).dir().removeRecursively());

        for (Store* each : {&store, &other}) {
            each->save(wonRound());
            each->flush();
            QCOMPARE(each->warning().contains("deleted or replaced"), how != "log");
        }
        QCOMPARE(roundsOnDisk(), how == "log" ? 3 : 2);
        if (how == "moved")
            QCOMPARE(roundsOnDisk(path + ".aside"), 1);
    }

    void aNewerStoreIsLeftUntouched()
    {
        Database(Store::usualPath()).run("PRAGMA user_version = 99");
        const QByteArray before = readFile(Store::usualPath());
        {
            Store store;
            store.save(wonRound());
            QCOMPARE(scoreIn(store), (Score{1, 0, 0}));
            QVERIFY(store.warning().contains("newer"));
        }
        QCOMPARE(readFile(Store::usualPath()), before);
    }

    void aFullDiskIsTriedAgainUnprompted()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows has no limit on file sizes to stand in for a full disk");
#else
        Store store;
        store.save(wonRound());
        store.flush();
        Score meanwhile;
        {
            const auto full = fullDisk();
            store.save(wonRound());
            meanwhile = scoreIn(store);
        }
        QCOMPARE(meanwhile, (Score{2, 0, 0}));
        QVERIFY(store.warning().contains("not being saved"));
        QVERIFY(eventually([&] { return store.warning().isEmpty(); }));
        QCOMPARE(roundsOnDisk(), 2);
#endif
    }

    void anOutageCostsNoMoreForBeingLong()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows has no limit on file sizes to stand in for a full disk");
#else
        int failures = 0;
        StoreWriter writer(
            Store::usualPath(), {},
            {[&](const auto& error) { failures += static_cast<int>(error.has_value()); },
             [](const auto&) {}, [](std::chrono::milliseconds) {}});
        writer.commit();
        {
            const auto full = fullDisk();
            for (int count = 0; count < 500; ++count) {
                Round round = wonRound();
                for (int ply = 1; ply <= round.contest.game.length(); ++ply) {
                    round.contest.game.seek(ply);
                    writer.backlog().add(change::SaveRound{round});
                    writer.commit();
                }
            }
        }
        QCOMPARE(failures, 1);
        QCOMPARE(writer.backlog().size(), 500U);
        writer.retry();
        QCOMPARE(roundsOnDisk(), 500);
#endif
    }

    void aLockIsNamedAndHidesNothing()
    {
        Store store(Store::usualPath(), {});
        store.save(wonRound());
        store.flush();
        const Database locker(Store::usualPath());
        locker.run("BEGIN IMMEDIATE");
        store.save(wonRound());
        QCOMPARE(listedIn(store), 1);
        QCOMPARE(scoreIn(store), (Score{2, 0, 0}));
        QVERIFY(store.warning().contains("locked") && !store.warning().contains("disk"));
        locker.run("COMMIT");
        QVERIFY(eventually([&] { return store.warning().isEmpty(); }));
        QCOMPARE(roundsOnDisk(), 2);
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(StoreTroubleTest)
#include "StoreTroubleTest.moc"
