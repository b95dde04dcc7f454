#include "app/storage/Schema.h"
#include "engine/records/TermsText.h"
#include "tests/support/Sandbox.h"
#include "tests/support/StoreAnswers.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;

class StoreTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void aRoundComesBackWhole()
    {
        Round round = Round::from(gameOf("9x4:4:exact e2 a1 f2"),
                                  Lineup::of({.tag = "-0a1b2c3d"}, {Level::Best}).swapped());
        round.players.x.name = R"(<b>]\';--)";
        round.players.o.alias = "Žofie 花";
        round.contest.game.seek(1);
        round.contest.clock = {readClock("1+30").value()};
        round.contest.clock.owedBy(Mark::O) = std::chrono::seconds(24);
        Store().saveAsLast(round);
        Store().save(wonRound());
        Store store;
        QCOMPARE(lastRoundIn(store), round);
    }

    void anyCharacterMayBeInThePath()
    {
#ifdef Q_OS_WIN
        const QString path = m_sandbox->path("a b#d%41 花/store"); // It allows no question mark.
#else
        const QString path = m_sandbox->path("a b?c#d%41 花/store");
#endif
        Store(path).save(wonRound());
        QVERIFY(QFile::exists(path));
        Store store(path);
        QCOMPARE(listedIn(store), 1);
    }

    void theScoreIsTheSameBeforeAndAfterACommit()
    {
        const auto store = openStore({});
        Backlog backlog;
        QList<Round> rounds;
        QList<change::ResetScore> resets;
        Rng random(1);
        for (int step = 0; step < 3000; ++step) {
            const int kind = randomBelow(20, random);
            if (kind < 14 || rounds.isEmpty()) {
                Round round{randomGame({3 + randomBelow(2, random), 3, 3}, 12, random),
                            randomBelow(2, random) == 0 ? Lineup{} : Lineup{}.swapped()};
                round.id = kind < 4 && !rounds.isEmpty() ? pickAny(rounds, random).id : round.id;
                if (kind == 5 && !resets.isEmpty() &&
                    round.pairing().matches(resets.last().pairing)) {
                    round.standing = Round::Standing::Cleared;
                    round.reset = resets.last().reset;
                }
                rounds << round;
                backlog.add(change::SaveRound{round});
            } else if (kind == 14) {
                backlog.add(change::RemoveRounds{{pickAny(rounds, random).id}});
            } else if (kind == 15) {
                resets = {{QUuid::createUuid(), rounds.last().pairing(), QUuid::createUuid()}};
                backlog.add(resets.last());
            } else if (kind == 16 && !resets.isEmpty()) {
                const change::ResetScore reset = resets.takeLast();
                backlog.add(change::UndoReset{reset.reset, reset.pairing});
            } else {
                const Pairing pairing = rounds.last().pairing();
                const Score expected = backlog.score(store.get(), pairing, {});
                while (!backlog.isEmpty())
                    backlog.commitSome(*store);
                QCOMPARE(roundTable::score(*store, pairing, {}), expected);
            }
        }
    }

    void emptyAndImportedRoundsAreNotKept()
    {
        Store store;
        store.saveAsLast({});
        store.saveAsLast(Round::from(wonRound().contest.game, {}));
        store.saveAsLast({gameOf("3x3 b2")});
        store.saveAsLast({});
        Round resigned;
        resigned.contest.declared = Ending::resignationBy(Mark::X);
        store.save(resigned);
        QCOMPARE(listedIn(store), 2);
        QCOMPARE(openStore(Store::usualPath())->value("SELECT count(*) FROM rounds"), 3);
    }

    void twoWindowsLoseNothing()
    {
        Store first(Store::usualPath(), Database::usualTimeout);
        Store second(Store::usualPath(), Database::usualTimeout);
        const Round held{gameOf("3x3 b2")};
        const auto isClaimed = [&] { return second.claimRound(held.id).result().isOurs; };
        first.save(held);
        first.hold(held.id);
        first.flush();
        QTest::qSleep(300); // A live holder's lock does not go stale.
        QVERIFY(!isClaimed());
        for (int round = 0; round < 100; ++round) {
            first.save(wonRound());
            second.save(wonRound());
        }
        first.release(held.id);
        second.flush();
        QCOMPARE(listedIn(first), 201);
        QCOMPARE(scoreIn(second), (Score{200, 0, 0}));
        QVERIFY(isClaimed());
    }

    void totalsFollowTheFilterAndKeepPairingsApart()
    {
        Store store;
        for (const char verdict : QByteArray("wwwlww")) {
            Round round = wonRound();
            round.players.x.name = "Ada 100%";
            round.players = verdict == 'w' ? round.players : round.players.swapped();
            store.save(round);
        }
        store.save({gameOf("4x4:3 a1 a2 b1 b2 c1")});
        store.save({wonRound().contest.game, Lineup::of({}, {}).swapped()});
        for (const char* name : {"Bo", "Cy", "Bo"})
            store.save({wonRound().contest.game, {{}, {.name = name, .isRemote = true}}});
        Round practice{wonRound().contest.game};
        practice.standing = Round::Standing::Practice;
        store.save(practice);
        store.save({gameOf("5x5:4 c3"), Lineup::of({}, {Level::Mcts})});

        using Kind = history::Filter::Kind;
        QCOMPARE(listedIn(store, {Kind::Lost}), 2);
        QCOMPARE(listedIn(store, {Kind::Won, "ada MED"}), 5);
        QCOMPARE(listedIn(store, {Kind::All, "monte 5x5"}), 1);
        QCOMPARE(listedIn(store, {Kind::Unfinished, "%"}), 0);
        QCOMPARE(totalsIn(store, {}),
                 (QStringList{"remote 3: 2 0 2 2", "remote 3: 1 0 1 1", "human2 3: 0 1 0 0",
                              "human 3: 1 0 1 1", "medium 4: 1 0 1 1", "medium 3: 5 1 2 3"}));
        QCOMPARE(totalsIn(store, {Kind::Lost, "ada"}), QStringList{"medium 3: 0 1 0 0"});
    }

    void aLongHistoryIsListedAndTotalledInOrder()
    {
        Store store;
        const Round first = wonRound();
        store.save(first);
        store.flush();
        // Copies with gaps between their numbers, of which only the 20,000th is lost.
        openStore(Store::usualPath())
            ->run("WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 25000) "
                  "INSERT INTO rounds (number, id, started, rules, x, o, result, standing, "
                  "first_side, game) SELECT 3 * i, printf('%08x-0000-4000-8000-%012x', i, i), "
                  "started, rules, x, o, iif(i = 20000, 'o', 'x'), standing, first_side, game "
                  "FROM n, rounds");
        const QList<QUuid> ids =
            answerOf(store, [](const Database& rounds) { return history::list(rounds, {}); });
        QCOMPARE(ids.size(), 25'000);
        QCOMPARE(ids.last(), first.id);
        QVERIFY(std::is_sorted(ids.crbegin() + 1, ids.crend()));
        QCOMPARE(totalsIn(store, {}), QStringList{"medium 3: 24999 1 5000 19999"});
    }

    void theStoreOfVersionOneOpens()
    {
        writeFile(Store::usualPath(), readFile(SOURCE_DIR "/tests/data/store-v1.sqlite"));
        QCOMPARE(history::list(*openStoreToRead(Store::usualPath(), {}), {}).size(), 5);
        Store store;
        const Round round = lastRoundIn(store).value();
        QCOMPARE(textOf(round.contest.game.board()), "3x3:3 b2 a1");
        QCOMPARE(round.contest.game.length(), 3);
        QCOMPARE(round.players.x.name, "Žofie");
        QCOMPARE(scoreIn(store, round.pairing()), (Score{1, 0, 1}));
        QCOMPARE(listedIn(store), 5);
        QCOMPARE(store.warning(), "");
    }

private:
    /// "opponent width: wins losses streak best"
    static QStringList totalsIn(Store& store, const history::Filter& filter)
    {
        QStringList rows;
        for (const history::Totals& each : answerOf(store, [filter](const Database& rounds) {
                 return history::totals(rounds, filter);
             }))
            rows << QString::asprintf(
                "%s %d: %d %d %d %d", qPrintable(each.players[opponent(each.players.first)].id()),
                each.rules.width(), each.wins, each.losses, each.streak, each.bestStreak);
        return rows;
    }

    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(StoreTest)
#include "StoreTest.moc"
