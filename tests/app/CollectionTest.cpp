#include "app/collection/Collection.h"

#include "app/collection/IndexFormat.h"
#include "app/storage/Store.h"
#include "engine/records/Sgf.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QProcess>

#include <set>

using namespace noughts;
using namespace noughts::test;

/// The explorer's index, and the commands `collect` and `explore`.
class CollectionTest : public QObject {
    Q_OBJECT

    static constexpr int side = 7;
    /// Games, and the wins of X and of O, and draws.
    using Counts = std::array<int, 4>;

    static Cell turned(Cell cell, int way)
    {
        for (int turns = 0; turns < way % 4; ++turns)
            cell = {cell.row, side - 1 - cell.column};
        return way < 4 ? cell : Cell{side - 1 - cell.column, cell.row};
    }

    /// The first of the eight drawings of a position. It uses none of the engine's keys.
    static std::string drawingOf(std::span<const Cell> moves)
    {
        std::set<std::string> drawings;
        for (int way = 0; way < 8; ++way) {
            std::string drawing(std::size_t{side} * side, '.');
            for (int ply = 0; const Cell move : moves)
                drawing[(turned(move, way).row * side) + turned(move, way).column] =
                    ply++ % 2 == 0 ? 'x' : 'o';
            drawings.insert(drawing);
        }
        return *drawings.begin();
    }

    /// The same stones, turned at random, with each side's in a random order.
    static Game disguised(std::vector<Cell> moves, Rng& random)
    {
        for (int ply = 2; ply < std::ssize(moves); ++ply)
            std::swap(moves[ply], moves[ply - (2 * randomBelow((ply / 2) + 1, random))]);
        Game game(Rules(side, side, 5));
        for (const int way = randomBelow(8, random); const Cell move : moves)
            std::ignore = game.play(turned(move, way));
        return game;
    }

    /// They crowd round the centre, so that many meet.
    static Record crowdedGame(int number, Rng& random)
    {
        Record record{Game(Rules(side, side, 5))};
        for (const int length = 1 + randomBelow(8, random); record.game.length() < length;)
            std::ignore =
                record.game.play({2 + randomBelow(3, random), 2 + randomBelow(3, random)});
        record.xName = std::string(1, static_cast<char>('A' + randomBelow(3, random)));
        record.oName = std::string(1, static_cast<char>('A' + randomBelow(3, random)));
        record.date = std::to_string(number);
        if (const auto result = static_cast<Result>(randomBelow(4, random)); result != Result::Open)
            record.declared = Ending::unstated(result);
        return record;
    }

    static void tallyIn(Counts& counts, Result result)
    {
        ++counts[0];
        if (result != Result::Open)
            ++counts.at(static_cast<int>(result));
    }

    /// By the drawing after each move, and under "" for the position itself.
    static std::map<std::string, Counts> plainCount(const std::vector<Record>& games,
                                                    const Game& position,
                                                    const explorer::Filter& filter)
    {
        const std::string wanted = drawingOf(position.moves());
        const std::string name = filter.player.toUpper().toStdString();
        std::map<std::string, Counts> counts{{"", {}}};
        for (const Record& each : games) {
            const bool passes = name.empty() || (each.xName == name && filter.side != Mark::O) ||
                                (each.oName == name && filter.side != Mark::X);
            if (!passes || each.game.length() < position.length() ||
                drawingOf(each.game.moves().first(position.length())) != wanted)
                continue;
            tallyIn(counts[""], each.declared.result);
            if (each.game.length() > position.length())
                tallyIn(counts[drawingOf(each.game.moves().first(position.length() + 1))],
                        each.declared.result);
        }
        return counts;
    }

    static void compareCounts(const std::vector<Record>& games, Rng& random)
    {
        for (int trial = 0; trial < 30; ++trial) {
            const Game& model = games[randomBelow(static_cast<int>(games.size()), random)].game;
            const auto moves = model.moves().first(randomBelow(model.length() + 1, random));
            const Game position = disguised({moves.begin(), moves.end()}, random);
            const explorer::Filter filter{trial % 2 == 0 ? "" : "b", static_cast<Mark>(trial % 3)};
            const explorer::Exploration found = Collection().explore(position.board(), filter);
            const auto countsOf = [](const explorer::Results& each) {
                return Counts{each.games, each.x, each.o, each.draws};
            };
            std::map<std::string, Counts> counts{{"", countsOf(found.results)}};
            for (const auto& [move, results] : found.moves)
                counts[drawingOf(after(position.board(), move).moves())] = countsOf(results);
            QVERIFY2(counts == plainCount(games, position, filter),
                     qPrintable(textOf(position.board())));
            QVERIFY(std::ranges::is_sorted(found.moves, std::greater(),
                                           [](const auto& each) { return each.results.games; }));
        }
    }

    QString write(const QString& name, const QByteArray& bytes)
    {
        writeFile(m_sandbox->path(name), bytes);
        return m_sandbox->path(name);
    }

    QString writeGames(const QString& name, std::span<const Record> games)
    {
        std::string text;
        for (const Record& game : games)
            text += writeSgf(game);
        return write(name, QByteArray::fromStdString(text));
    }

    static std::vector<Record> crowdedGames(int count, Rng& random)
    {
        std::vector<Record> games;
        games.reserve(count);
        while (std::ssize(games) < count)
            games.push_back(crowdedGame(static_cast<int>(games.size()), random));
        return games;
    }

    static int gamesAt(const QString& game)
    {
        return Collection().explore(boardOf(game)).results.games;
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void countsAgreeWithAPlainCount()
    {
        Rng random(1);
        const std::vector<Record> games = crowdedGames(indexFormat::gamesInSegment + 400, random);
        const QString first = writeGames("first.sgf", std::span(games).first(4200));
        const QString second = writeGames("second.sgf", std::span(games).subspan(3900));
        QCOMPARE(Collection().add({first}).added, 4200);
        QCOMPARE(Collection().add({first, second}).added, std::ssize(games) - 4200);
        compareCounts(games, random);
        Collection().remove({first});
        compareCounts({games.begin() + 3900, games.end()}, random);
        Collection().remove({second});
        QCOMPARE(gamesAt("7x7:5"), 0);
        QCOMPARE(Collection().add({second}).added, std::ssize(games) - 3900);
        compareCounts({games.begin() + 3900, games.end()}, random);
    }

    void everyGameIsFoundToItsLastMove()
    {
        Rng random(1);
        for (const char* rules : {"15x15:5:renju", "vanishing", "gravity", "ultimate", "misere"}) {
            const Game game = randomGame(boardOf(rules).rules(), 70, random);
            QCOMPARE(Collection().add({writeGames("one.sgf", std::array{Record{game}})}).added, 1);
            for (Game earlier = game; earlier.cursor() > 0; earlier.undo())
                QCOMPARE(Collection().explore(earlier.board()).results.games, 1);
            const qint64 id = Collection().explore(game.board(), {}, 1).games.first().id;
            QVERIFY(Collection().record(id)->record.game == game);
        }
        QCOMPARE(gamesAt("15x15:5:renju"), 0);
    }

    void aFolderIsFollowed()
    {
        write("club/a.txt", "3x3:3 b2 a1\n3x3:3 a1\n");
        write("club/deep/b.txt", "3x3:3 b1 pass\n");
        write("club/notes.txt", "Bring the clocks.");
        write("club/photo.jpg", "3x3:3 c3");
        const CollectingReport report = Collection().add({m_sandbox->path("club")});
        QVERIFY(report.added == 3 && report.omissions.size() == 1);
        QVERIFY(Collection().explore(boardOf("3x3:3 c2")).moves.at(0).move == passMove);
        write("club/a.txt", "3x3:3 b2 a1\n3x3:3 a2\n");
        QFile::remove(m_sandbox->path("club/deep/b.txt"));
        QCOMPARE(Collection().update().added, 1);
        QVERIFY(gamesAt("3x3:3") == 2 && gamesAt("3x3:3 a1") == 0 && gamesAt("3x3:3 b1") == 1);
        write("club/a.txt", "damaged");
        QCOMPARE(Collection().update().omissions.size(), 2);
        QCOMPARE(gamesAt("3x3:3"), 2);
    }

    void branchesWithPlayersAreGamesAndRulesCanBeAssumed()
    {
        QCOMPARE(Collection().add({SOURCE_DIR "/tests/data/faults/merged.sgf"}).added, 2);
        const QString bare = write("bare.txt", "a1 a2");
        Collection().add({bare}, boardOf("15x15:5:renju").rules());
        Collection().rebuild();
        QVERIFY(gamesAt("15x15:5:renju a1") == 1 && gamesAt("15x15:5 a1") == 0);
    }

    void ownRoundsAreThereAndFollowHistory()
    {
        const QStringList play{"play", "3x3", "--x", "human", "--o", "human"};
        for (int rounds = 0; rounds < 2; ++rounds)
            cli(play, "a1\nb1\na2\nb2\na3\n");
        QCOMPARE(cli({"explore", "3x3 c3", "--json"}).json()["x"].toInt(), 2);
        Store store;
        const auto one = store.query([](const Database& rounds) {
            return QUuid(rounds.value("SELECT id FROM rounds WHERE result = 'x'").toString());
        });
        store.submit({change::RemoveRounds{{one.result().value}}});
        store.flush();
        QCOMPARE(cli({"explore", "3x3 c3", "--json"}).json()["games"].toInt(), 1);
    }

    void damageAndVanishedSourcesLoseNothing()
    {
        const QString file = write("a.txt", "3x3:3 b2 a1\n3x3:3 a1\n");
        QCOMPARE(cli({"collect", file, "--json"}).json()["added"].toInt(), 2);
        const QString index = Collection().indexPath();
        const QString list = userFolders::data() + "/collection.json";
#ifndef Q_OS_WIN
        QVERIFY(!(QFile::permissions(index) | QFile::permissions(list)).testFlag(QFile::ReadOther));
#endif
        const auto survives = [](const QString& warning) {
            const ProgramRun run = cli({"explore", "3x3", "--json"});
            return run.json()["games"].toInt() == 2 && run.err.contains(warning);
        };
        writeFile(index, QByteArray(20000, 'x'));
        QVERIFY(survives("index was damaged"));
        Database(index).run("UPDATE blocks SET words = zeroblob(16)");
        QVERIFY(survives("index was damaged"));
        QFile::remove(index);
        QVERIFY(survives(""));
        writeFile(list, "{");
        QVERIFY(survives("sources was damaged"));
        QFile::remove(file);
        QCOMPARE(cli({"collect"}).status, 0);
        QVERIFY(survives("cannot be found"));
        QCOMPARE(cli({"collect", "--list", "--json"}).json(1)["state"].toString(), "missing");
        QCOMPARE(cli({"collect", "--remove", file}).status, 0);
        QCOMPARE(gamesAt("3x3:3"), 0);
    }

    void aCancelOrAKillLeavesItUsable()
    {
        Rng random(1);
        const QString file = writeGames("many.sgf", crowdedGames(6000, random));
        const CollectingReport report = Collection().add(
            {file}, {}, [](const CollectingProgress& progress) { return progress.added < 100; });
        QVERIFY(report.isCancelled && gamesAt("7x7:5") == 100);
        QVERIFY(Collection().catchUp().warnings.first().contains("only in part"));

        QProcess collecting;
        collecting.start(programPath("noughts-cli"), {"collect", file});
        while (gamesAt("7x7:5") == 100 && !collecting.waitForFinished(5) &&
               collecting.state() != QProcess::NotRunning) {
        }
        collecting.kill();
        collecting.waitForFinished();
        const int kept = gamesAt("7x7:5");
        QVERIFY(kept >= indexFormat::gamesInSegment);
        QCOMPARE(Collection().update().added, 6000 - kept);
        QCOMPARE(gamesAt("7x7:5"), 6000);
    }

    void theCommandsAnswerAndRefuse()
    {
        const QString file = write("a.sgf", "(;GM[4]SZ[15]PB[Ann]PW[O'Bo]RE[B+];B[hh];W[hg])"
                                            "(;GM[4]SZ[15]PB[O'Bo]PW[Ann]RE[0];B[hh];W[gh])");
        QCOMPARE(cli({"collect", file, "--json"}).out.trimmed(), R"({"added":2})");
        QCOMPARE(cli({"collect", file, "--json"}).out.trimmed(), R"({"added":0})");
        const QJsonArray moves = cli({"explore", "h8", "--json"}).json()["moves"].toArray();
        QCOMPARE(moves.size(), 1);
        QVERIFY(moves[0]["games"] == 2 && moves[0]["x"] == 1 && moves[0]["draws"] == 1);
        const QJsonObject own =
            cli({"explore", "h8", "--name", "o'bo", "--side", "o", "--list", "5", "--json"}).json();
        QVERIFY(own["games"] == 1 && own["list"][0]["x"] == "Ann");
        for (const QStringList& bad : {QStringList{"collect", m_sandbox->path("none.sgf")},
                                       {"collect", write("bad.sgf", "words")},
                                       {"collect", "--remove", m_sandbox->path("bad.sgf")},
                                       {"explore", "h8", "--side", "x"}}) {
            const ProgramRun run = cli(bad);
            QVERIFY2(run.status == 2 && run.err.count(u'\n') == 1, qPrintable(run.err));
        }
        QCOMPARE(Collection().sources().size(), 2);
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(CollectionTest)
#include "CollectionTest.moc"
