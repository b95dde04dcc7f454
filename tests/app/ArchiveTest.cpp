#include "app/storage/Archive.h"

#include "app/session/Session.h"
#include "app/storage/HistoryQueries.h"
#include "app/storage/Schema.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QDir>

#include <csignal>
#include <sys/resource.h>

using namespace noughts;
using namespace noughts::test;

namespace {

Round wonRound()
{
    return {gameOf("3x3 a1 a2 b1 b2 c1")};
}

QList<history::Entry> listed(Archive& archive, const history::Filter& filter = {})
{
    QList<history::Entry> entries;
    archive.flush();
    archive.read(
        [&](const Database& store) { entries = history::page(store, filter, LLONG_MAX, 1000); });
    return entries;
}

} // namespace

class ArchiveTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void aRoundComesBackWhole()
    {
        Round round{gameOf("9x4:4:exact e2 a1 f2"),
                    Lineup::of({Level::Best}, {Level::Best}).swapped()};
        round.players.x.name = R"(<b>]\';--)";
        round.players.o.alias = "Žofie 花";
        round.game.seek(1);
        round.isReopened = true;
        Archive(Archive::Owner::Window).save(round);
        Archive(Archive::Owner::Terminal).save(wonRound());
        QCOMPARE(Archive(Archive::Owner::Window).lastRound(), round);
    }

    void theScoreIsTheSameBeforeAndAfterACommit()
    {
        Archive archive(Archive::Owner::Window);
        MemoryLog reference;
        Rng random(1);
        Round round;
        for (int step = 0; step < 400; ++step) {
            if (randomBelow(2, random) == 0)
                round = {Game(), randomBelow(2, random) == 0 ? Lineup{} : Lineup{}.swapped()};
            round.game =
                randomGame({3 + randomBelow(2, random), 3, 3}, 8 + randomBelow(5, random), random);
            for (RoundLog* log : std::initializer_list<RoundLog*>{&archive, &reference}) {
                log->save(round);
                if (step % 97 == 96)
                    log->resetScore(round);
            }
            if (step % 3 == 0)
                archive.flush();
            QCOMPARE(archive.scoreBefore(round), reference.scoreBefore(round));
        }
    }

    void emptyAndImportedRoundsAreNotKept()
    {
        Archive archive(Archive::Owner::Window);
        archive.save({});
        archive.save(Round::from(wonRound().game, {}));
        archive.save({gameOf("3x3 b2")});
        archive.save({});
        QCOMPARE(listed(archive).size(), 1);
        QCOMPARE(openStore(Archive::usualPath())->value("SELECT count(*) FROM rounds"), 2);
    }

    void twoWindowsLoseNothing()
    {
        Archive first(Archive::Owner::Window);
        Archive second(Archive::Owner::Window);
        const Round held{gameOf("3x3 b2")};
        first.save(held);
        first.flush();
        QTest::qSleep(300); // A live holder's lock does not go stale.
        QVERIFY(!second.claim(held));
        for (int round = 0; round < 100; ++round) {
            first.save(wonRound());
            second.save(wonRound());
        }
        second.flush();
        QCOMPARE(listed(first).size(), 201);
        QCOMPARE(second.scoreBefore({}), (Score{200, 0, 0}));
        QVERIFY(second.claim(held));
    }

    void aDamagedStoreIsSetAside_data()
    {
        QTest::addColumn<int>("offset");
        QTest::newRow("header") << 0;
        QTest::newRow("later page") << 4096;
    }

    void aDamagedStoreIsSetAside()
    {
        QFETCH(int, offset);
        QList<QByteArray> damaged;
        for (int time = 0; time < 2; ++time) {
            Archive(Archive::Owner::Window).save(wonRound());
            damaged << readFile(Archive::usualPath())
                           .replace(offset, 200, QByteArray(200, static_cast<char>('a' + time)));
            writeFile(Archive::usualPath(), damaged.last());

            Archive archive(Archive::Owner::Window);
            archive.save(wonRound());
            archive.flush();
            QCOMPARE(listed(archive).size(), 1);
            QVERIFY(archive.warning().contains("damaged"));
        }
        QList<QByteArray> kept;
        for (const QFileInfo& file :
             QFileInfo(Archive::usualPath()).dir().entryInfoList({"*damaged*"}))
            kept << readFile(file.filePath());
        QCOMPARE(kept, damaged);
    }

    void aNewerStoreIsLeftUntouched()
    {
        Database(Archive::usualPath()).run("PRAGMA user_version = 99");
        const QByteArray before = readFile(Archive::usualPath());
        {
            Archive archive(Archive::Owner::Window);
            archive.save(wonRound());
            archive.flush();
            QVERIFY(archive.warning().contains("newer"));
            QCOMPARE(archive.scoreBefore({}), (Score{1, 0, 0}));
        }
        QCOMPARE(readFile(Archive::usualPath()), before);
    }

    void playGoesOnWhereTheFolderCannotBeMade()
    {
        writeFile(m_sandbox->path("data"), "in the way");
        Archive archive(Archive::Owner::Window);
        QVERIFY(archive.warning().contains("not being saved"));
        archive.save(wonRound());
        archive.resetScore({});
        archive.save(wonRound());
        QCOMPARE(archive.scoreBefore({}), (Score{1, 0, 0}));
    }

    void aFullDiskLosesNothingOnceThereIsRoom()
    {
        Archive archive(Archive::Owner::Window);
        archive.save(wonRound());
        archive.flush();

        rlimit room{};
        getrlimit(RLIMIT_FSIZE, &room);
        const rlimit none{0, room.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &none);
        archive.save(wonRound());
        archive.flush();
        setrlimit(RLIMIT_FSIZE, &room);
        QVERIFY(archive.warning().contains("not being saved"));
        QCOMPARE(archive.scoreBefore({}), (Score{2, 0, 0}));

        archive.save(wonRound());
        QCOMPARE(listed(archive).size(), 3);
        QCOMPARE(archive.warning(), "");
    }

    void historyFiltersAndCountsStreaks()
    {
        Archive archive(Archive::Owner::Window);
        for (const char verdict : QByteArray("wwwlww")) {
            Round round = wonRound();
            round.players.x.name = "Ada 100%";
            round.players = verdict == 'w' ? round.players : round.players.swapped();
            archive.save(round);
        }
        archive.save({gameOf("5x5:4 c3"), Lineup::of({}, {Level::Mcts})});
        using Kind = history::Filter::Kind;
        QCOMPARE(listed(archive, {Kind::Lost}).size(), 1);
        QCOMPARE(listed(archive, {Kind::Won, "ada MED"}).size(), 5);
        QCOMPARE(listed(archive, {Kind::All, "monte 5x5"}).size(), 1);
        QCOMPARE(listed(archive, {Kind::Unfinished, "%"}).size(), 0);
        const history::Totals totals = history::totals(*openStore(Archive::usualPath())).at(0);
        QCOMPARE(
            std::tuple(totals.level, totals.wins, totals.losses, totals.streak, totals.bestStreak),
            std::tuple(Level::Medium, 5, 1, 2, 3));
    }

    void theStoreOfVersionOneOpens()
    {
        writeFile(Archive::usualPath(), readFile(SOURCE_DIR "/tests/data/store-v1.sqlite"));
        Archive archive(Archive::Owner::Window);
        const Round round = archive.lastRound().value();
        QCOMPARE(textOf(round.game.board()), "3x3:3 b2 a1");
        QCOMPARE(round.game.length(), 3);
        QCOMPARE(round.players.x.name, "Žofie");
        QCOMPARE(archive.scoreBefore(round), (Score{1, 0, 1}));
        QCOMPARE(listed(archive).size(), 5);
        QCOMPARE(archive.warning(), "");
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(ArchiveTest)
#include "ArchiveTest.moc"
