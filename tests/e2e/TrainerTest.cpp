#include "app/trainer/Spsa.h"
#include "app/trainer/TuningText.h"
#include "engine/games/rows/minimax/SearchProfile.h"
#include "engine/search/Random.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace noughts;
using namespace noughts::test;

namespace {

ProgramRun trainer(const QStringList& arguments)
{
    return runProgram("noughts-train", arguments);
}

} // namespace

class TrainerTest : public QObject {
    Q_OBJECT

private slots:
    void spsaFindsTheBestNumbersThroughNoise()
    {
        const auto merit = [](const Tuning& tuning) {
            return -std::pow((tuning.freeSurprise - 2.4F) / 0.35F, 2.0F) -
                   std::pow((tuning.marginBelowPerDepth - 100) / 60, 2.0F);
        };
        const auto referee = [&](const Tuning& first, const Tuning& second, std::uint64_t seed) {
            Rng random(seed);
            const double chance = 0.5 + 0.01 * (merit(first) - merit(second));
            const auto game = [&] { return randomBelow(1000, random) < 1000 * chance ? 1 : -1; };
            return game() + game();
        };
        Spsa spsa{.tuning = {}, .seed = 1, .trialsPlanned = 3000};
        QVERIFY(merit(spsa.tuning) < -12);
        while (spsa.trialsDone < spsa.trialsPlanned)
            spsa.playRound(referee, 2);
        QCOMPARE(spsa.trialsDone, 3000);
        QVERIFY(merit(spsa.tuning) > -0.5);
    }

    void theBuiltInNumbersAreWithinTheirKnobsRanges()
    {
        for (const Tuning& tuning : {Tuning(), SearchProfile::strongest().tuning})
            QCOMPARE(toJson(amended({}, toJson(tuning))), toJson(tuning));
        QCOMPARE(knobs().size(), sizeof(Tuning) / sizeof(float));
    }

    void tuningGoesOnFromItsFileOnAnyNumberOfThreads()
    {
        const Sandbox sandbox;
        const auto tune = [&](const QString& name, const QString& games, const QString& threads) {
            const ProgramRun run = trainer({"tune", sandbox.path(name), "--nodes", "30", "--games",
                                            games, "--threads", threads});
            return std::pair(run.err, QJsonDocument::fromJson(readFile(sandbox.path(name))));
        };
        const auto [log, begun] = tune("one.json", "32", "1");
        QCOMPARE(log, "32 of 32 games\n");
        QVERIFY(begun["tuning"] != toJson(SearchProfile::strongest().tuning));
        QCOMPARE(tune("two.json", "32", "2").second, begun);
        QCOMPARE(tune("one.json", "32", "1"), std::pair(QString(), begun));
        const auto [laterLog, later] = tune("one.json", "64", "2");
        QCOMPARE(laterLog, "64 of 64 games\n");
        QCOMPARE(later["pairs"].toInt(), 32);

        const ProgramRun changed = trainer({"tune", sandbox.path("one.json"), "--nodes", "31"});
        QVERIFY2(changed.err.contains("--nodes 30"), qPrintable(changed.err));
        QCOMPARE(QJsonDocument::fromJson(readFile(sandbox.path("one.json"))), later);
    }

    void theLargeNetworkBeatsTheSmallOneAtEqualNodes()
    {
        const ProgramRun run =
            trainer({"compare", "large", "small", "--nodes", "200", "--games", "200"});
        const auto found = QRegularExpression("Elo (-?\\d+) ± (\\d+)").match(run.out);
        QVERIFY2(found.captured(1).toInt() > found.captured(2).toInt(), qPrintable(run.out));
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
                 {{"batches"}, "no positions"}}) {
            const ProgramRun run = trainer(arguments);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains(cause), qPrintable(run.err));
        }
        QCOMPARE(readFile(notes), "my notes");
    }
};

NOUGHTS_TEST(TrainerTest)
#include "TrainerTest.moc"
