#include "app/network/Messages.h"
#include "app/session/UtcTime.h"
#include "app/storage/Migrations.h"
#include "app/storage/Schema.h"
#include "app/storage/StateTable.h"
#include "engine/records/TermsText.h"
#include "tests/support/Sandbox.h"
#include "tests/support/StoreAnswers.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace noughts;
using namespace noughts::test;
using namespace std::chrono_literals;

/// Rows as each version of the store wrote them, however that store is opened.
class StoreVersionsTest : public QObject {
    Q_OBJECT

    /// Since this one, rounds and matches have had their present columns.
    static constexpr int rebuiltVersion = 7;

    static void addRows(int firstVersion, int lastVersion)
    {
        QTest::addColumn<int>("version");
        QTest::addColumn<QString>("how");
        for (int version = firstVersion; version <= lastVersion; ++version) {
            for (const char* how : {"migrated", "read as it is", "salvaged"})
                QTest::addRow("%d %s", version, how) << version << how;
        }
    }

    static std::unique_ptr<Database> openAs(const QString& how)
    {
        const QString path = Store::usualPath();
        if (how == "salvaged") {
            writeFile(path, readFile(path).replace(0, 4096, QByteArray(4096, 'x')));
            replaceIfDamaged(path);
        }
        return how == "migrated" ? openStore(path) : openStoreToRead(path, {});
    }

    static void addOldRound(const Database& store, const QVariantMap& own)
    {
        QVariantMap row{{"id", QUuid::createUuid().toString(QUuid::WithoutBraces)},
                        {"started", 1},
                        {"rules", "3x3:3"},
                        {"x", "human"},
                        {"o", "easy"},
                        {"result", "open"},
                        {"standing", "scored"},
                        {"reopened", 0},
                        {"cursor", 0},
                        {"game", "3x3:3 b2"}};
        row.insert(own);
        store.insert("rounds", row);
    }

    /// "position, result, reason, name in the first seat", for each round that History lists.
    static QStringList listedRounds(const Database& store)
    {
        QStringList rounds;
        roundTable::select(
            store, QString("WHERE %1 ORDER BY number").arg(roundTable::isListed), {},
            [&](qint64, const Round& round) {
                rounds << QStringList{textOf(round.contest.board()),
                                      QString::fromUtf8(resultName(round.result())),
                                      QString::fromUtf8(reasonName(round.ending().reason)),
                                      round.players[round.players.first].givenName()}
                              .join(", ");
            });
        return rounds;
    }

    /// A guest's match, in which every field differs from its default.
    static StoredMatch sampleMatch(const Ending& declared)
    {
        using enum protocol::MatchAction;
        Contest contest({Rules::gomoku(), OpeningRule::Swap2, {1min, 2s}});
        for (const char* step : {"h8", "h9", "j10", "x"})
            std::ignore = contest.play(readStep(step).value());
        contest.clock.left = {1234ms, 0ms};
        contest.clock.owed = {5s, 7s};
        contest.declared = declared;
        return {.state = {.contest = contest,
                          .revision = 9,
                          .turn = 5,
                          .acknowledged = 2,
                          .round = QUuid::createUuid(),
                          .guestMark = Mark::X,
                          .hostName = "Žofie",
                          .earlier = {3, 4, 6},
                          .question = {{protocol::Seat::Guest, Rematch}},
                          .isPractice = true,
                          .allowsDraws = true,
                          .beginning = Game(Rules::gomoku()),
                          .firstTurnOfRound = 1},
                .round = QUuid::createUuid(),
                .started = utcTimeAt(1000),
                .isPractice = true,
                .token = "token",
                .code = "code",
                .spectatorCode = "watch",
                .guestName = "Gus",
                .isGuestAPage = true,
                .requests = {{Move, 3, 5, readStep("a1").value()}, {Undo, 4, 6}}};
    }

    static void addOldMatch(const Database& store, int version, const QString& place,
                            const StoredMatch& match)
    {
        const QString state = protocol::encode(match.state);
        QStringList requests;
        for (const protocol::GuestRequest& request : match.requests)
            requests << protocol::encode(request);
        if (version < 6) {
            const QJsonObject packed{{"state", state},
                                     {"id", match.round.toString()},
                                     {"started", 1000},
                                     {"token", "token"},
                                     {"code", "code"},
                                     {"gallery code", "watch"},
                                     {"guest", "Gus"},
                                     {"page", true},
                                     {"first turn", 1},
                                     {"opening", "15x15:5"},
                                     {"requests", QJsonArray::fromStringList(requests)}};
            stateTable::save(store, "joined " + place, QJsonDocument(packed).toJson());
            return;
        }
        store.run(
            "INSERT INTO matches VALUES "
            "('guest', ?, ?, ?, 1000, 1, NULL, 'token', 'code', 'watch', 'Gus', 1, 1, '15x15:5')",
            {place, state, match.round.toString()});
        for (int position = 0; position < requests.size(); ++position)
            store.run("INSERT INTO match_requests VALUES (?, 'guest', ?, ?)",
                      {position, place, requests[position]});
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void roundsComeBackWhole_data() { addRows(1, rebuiltVersion - 1); }

    void roundsComeBackWhole()
    {
        QFETCH(int, version);
        QFETCH(QString, how);
        QStringList expected;
        {
            const Database old(Store::usualPath());
            old.run("PRAGMA synchronous = OFF");
            migrateTables(old, 0, version);
            const auto add = [&](int since, const QVariantMap& row, const QString& listed) {
                if (version < since)
                    return;
                addOldRound(old, row);
                expected << listed;
            };
            addOldRound(old, {{"game", "3x3:3"}});
            addOldRound(old, {{"standing", "imported"}});
            add(1, {{"game", "3x3:3 a1 a2 b1 b2 c1"}, {"result", "x"}, {"cursor", 2}},
                "3x3:3 a1 a2 b1 b2 c1, x, line, ");
            add(1, {{"game", "3x3:3 a1 a2"}, {"reopened", 1}, {"cursor", 1}, {"x_alias", "Cy"}},
                "3x3:3 a1, open, none, Cy");
            add(1, {{"x", "easy"}, {"o", "human"}, {"o_name", "Ada"}}, "3x3:3 b2, open, none, Ada");
            add(2, {{"game", "3x3:3"}, {"resigned", 1}, {"result", "o"}},
                "3x3:3, o, resignation, ");
            add(2, {{"resigned", 1}, {"result", "draw"}}, "3x3:3 b2, draw, agreement, ");
            add(3, {{"o", "human2"}, {"o_name", "Bo"}, {"first_side", "o"}},
                "3x3:3 b2, open, none, Bo");
            add(4, {{"resigned", 1}, {"result", "x"}, {"ending", "forfeit"}},
                "3x3:3 b2, x, forfeit, ");
            add(4, {{"resigned", 1}, {"result", "x"}, {"ending", "time"}}, "3x3:3 b2, x, time, ");
        }
        const QByteArray before = readFile(Store::usualPath());
        const auto store = openAs(how);
        QCOMPARE(listedRounds(*store), expected);
        QCOMPARE(store->value("SELECT count(*) FROM pragma_table_xinfo('rounds') WHERE name IN "
                              "('resigned', 'reopened', 'listed', 'rival', 'verdict')"),
                 0);
        QCOMPARE(readFile(Store::usualPath()) == before, how == "read as it is");
    }

    void aMatchComesBackWhole_data() { addRows(5, storeVersion); }

    void aMatchComesBackWhole()
    {
        QFETCH(int, version);
        QFETCH(QString, how);
        const QMap<QString, StoredMatch> matches{
            {"open", sampleMatch({})},
            {"resigned", sampleMatch(Ending::resignationBy(Mark::X))},
            {"late", sampleMatch(Ending::timeoutOf(Mark::O))},
            {"drawn", sampleMatch(Ending::agreedDraw())}};
        {
            const Database old(Store::usualPath());
            old.run("PRAGMA synchronous = OFF");
            migrateTables(old, 0, version);
            for (const auto [place, match] : matches.asKeyValueRange()) {
                if (version < rebuiltVersion)
                    addOldMatch(old, version, place, match);
                else
                    matchTable::add(old, MatchKey::ofGuest(place), match);
            }
        }
        const auto store = openAs(how);
        for (const auto [place, match] : matches.asKeyValueRange())
            QVERIFY2(matchTable::find(*store, MatchKey::ofGuest(place)) == match,
                     qPrintable(place));
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(StoreVersionsTest)
#include "StoreVersionsTest.moc"
