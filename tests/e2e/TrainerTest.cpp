#include "app/trainer/Spsa.h"
#include "app/trainer/Subject.h"
#include "engine/search/Random.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace noughts;
using namespace noughts::test;

namespace {

ProgramRun runTrainer(const QStringList& arguments)
{
    return runProgram("noughts-train", arguments);
}

Knobs rowKnobs(const QString& weights)
{
    return noughts::trainer::rowSubject().contender(weights).knobs;
}

} // namespace

class TrainerTest : public QObject {
    Q_OBJECT

private slots:
    void spsaFindsTheBestNumbersThroughNoise()
    {
        const auto merit = [](const Knobs& knobs) {
            const QJsonObject numbers = toJson(knobs);
            return -std::pow((numbers["freeSurprise"].toDouble() - 2.4) / 0.35, 2) -
                   std::pow((numbers["marginBelowPerDepth"].toDouble() - 100) / 60, 2);
        };
        const auto referee = [&](const Knobs& first, const Knobs& second, std::uint64_t seed) {
            Rng random(seed);
            const double chance = 0.5 + 0.01 * (merit(first) - merit(second));
            const auto game = [&] { return randomBelow(1000, random) < 1000 * chance ? 1 : -1; };
            return game() + game();
        };
        Spsa spsa{.tuning = rowKnobs("small"), .seed = 1, .trialsPlanned = 3000};
        QVERIFY(merit(spsa.tuning) < -12);
        while (spsa.trialsDone < spsa.trialsPlanned)
            spsa.playRound(referee, 2);
        QCOMPARE(spsa.trialsDone, 3000);
        QVERIFY(merit(spsa.tuning) > -0.5);
    }

    void theBuiltInNumbersAreWithinTheirKnobsRanges()
    {
        for (const Knobs& knobs : {rowKnobs("small"), rowKnobs("large"),
                                   noughts::trainer::ultimateSubject().contender({}).knobs})
            QCOMPARE(toJson(amended(knobs, toJson(knobs))), toJson(knobs));
    }

    void tuningGoesOnFromItsFileOnAnyNumberOfThreads()
    {
        const Sandbox sandbox;
        const auto tune = [&](const QString& name, const QString& games, const QString& threads) {
            const ProgramRun run = runTrainer({"tune", sandbox.path(name), "--nodes", "30",
                                               "--games", games, "--threads", threads});
            return std::pair(run.err, QJsonDocument::fromJson(readFile(sandbox.path(name))));
        };
        const auto [log, begun] = tune("one.json", "32", "1");
        QCOMPARE(log, "32 of 32 games\n");
        QVERIFY(begun["tuning"] != toJson(rowKnobs("large")));
        QCOMPARE(tune("two.json", "32", "2").second, begun);
        QCOMPARE(tune("one.json", "32", "1"), std::pair(QString(), begun));
        const auto [laterLog, later] = tune("one.json", "64", "2");
        QCOMPARE(laterLog, "64 of 64 games\n");
        QCOMPARE(later["pairs"].toInt(), 32);

        const ProgramRun changed = runTrainer({"tune", sandbox.path("one.json"), "--nodes", "31"});
        QVERIFY2(changed.err.contains("--nodes 30"), qPrintable(changed.err));
        QCOMPARE(QJsonDocument::fromJson(readFile(sandbox.path("one.json"))), later);
    }

    void theLargeNetworkBeatsTheSmallOneAtEqualNodes()
    {
        const ProgramRun run =
            runTrainer({"compare", "large", "small", "--nodes", "200", "--games", "200"});
        const auto found = QRegularExpression("Elo (-?\\d+) ± (\\d+)").match(run.out);
        QVERIFY2(found.captured(1).toInt() > found.captured(2).toInt(), qPrintable(run.out));
    }

    void openingsAreLevelAndDiffer()
    {
        const ProgramRun run =
            runTrainer({"openings", "--count", "8", "--nodes", "1000", "--rules", "15x15:5:renju"});
        const QStringList lines = run.out.split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(QSet(lines.begin(), lines.end()).size(), 8);
        for (const QString& line : lines) {
            QVERIFY(line.startsWith("15x15:5:renju "));
            Rng random(1);
            Budget budget({.nodes = 1000}, {});
            QCOMPARE_LT(
                std::abs(Minimax(Strength::Full).think(boardOf(line), budget, random).score),
                Opinion::scoreUnit);
        }
    }

    void badInputIsNamedAndLosesNothing()
    {
        const Sandbox sandbox;
        const QString notes = sandbox.path("notes.txt");
        writeFile(notes, "my notes");
        const QString wild = sandbox.path("wild.json");
        writeFile(wild, R"({"tuning": {"extension": 9}})");
        writeFile(sandbox.path("cut.games"), "15x15:5 h8 h9 h10\t1 h9 20");
        for (const auto& [arguments, cause] : QList<std::pair<QStringList, QString>>{
                 {{"tune", notes}, "not a file that tune has written"},
                 {{"play", "--weights", notes}, "not a weight file"},
                 {{"compare", "large,depth=3", "small"}, "no number called \"depth\""},
                 {{"compare", "large,extension=9", "small"}, "extension takes a number from"},
                 {{"tune", wild}, "wild.json: extension takes"},
                 {{"compare", "large,tuning=" + wild, "small"}, "wild.json: extension takes"},
                 {{"compare", "large,nodes=0", "small"}, "nodes takes a whole number"},
                 {{"batches", sandbox.path("cut.games")}, "not a game of self-play"},
                 {{"play", "--rules", "ultimate", "--weights", notes}, "not a weight file"},
                 {{"play", "--rules", "misere"}, "do not play misere"},
                 {{"batches"}, "no positions"}}) {
            const ProgramRun run = runTrainer(arguments);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains(cause), qPrintable(run.err));
        }
        QCOMPARE(readFile(notes), "my notes");
    }
};

NOUGHTS_TEST(TrainerTest)
#include "TrainerTest.moc"
