#include "app/cli/bench/Games.h"
#include "app/cli/bench/SimulatedChild.h"
#include "app/cli/bench/Slips.h"
#include "engine/games/rows/lines/RowGlance.h"
#include "engine/search/Level.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;

namespace {

QByteArray figureOf(Level level, double percent)
{
    return QByteArray::fromStdString(std::string(levelName(level))) + ": " +
           QByteArray::number(percent);
}

bool climbsFromBeginnerToBest(const std::vector<Level>& ladder)
{
    const auto isOutOfOrder = [](Level lower, Level upper) {
        return std::ranges::find(allLevels, lower) >= std::ranges::find(allLevels, upper);
    };
    return ladder.front() == Level::Beginner && ladder.back() == Level::Best &&
           std::ranges::adjacent_find(ladder, isOutOfOrder) == ladder.end();
}

} // namespace

class LevelsTest : public QObject {
    Q_OBJECT

private slots:
    void everyLevelIsFoundByItsName()
    {
        for (const Level level : allLevels)
            QCOMPARE(levelNamed(levelName(level)), level);
        QCOMPARE(levelNamed("beginner"), Level::Beginner);
        QCOMPARE(levelNamed("learner"), Level::Learner);
    }

    void aChildBeatsBeginnerOftenAndLearnerSometimes()
    {
        for (const SimulatedChild::Habits habits :
             {SimulatedChild::Habits{false, false}, {false, true}, {true, false}, {true, true}}) {
            SimulatedChild child(habits);
            for (const auto& [level, least, most] :
                 {std::tuple(Level::Beginner, 55, 80), std::tuple(Level::Learner, 20, 45)}) {
                const double won =
                    playGames(Rules(), child, *makeSearcher(level), 3000, Seating::AlwaysX).won;
                QVERIFY2(won >= least && won <= most, figureOf(level, won));
            }
        }
    }

    void anUnbrokenThreeIsSeenAtAGlance()
    {
        QVERIFY(RowGlance(boardOf("15x15:5 g9 h10 h9 g10 i9")).isAlarming());
        QVERIFY(RowGlance(boardOf("15x15:5 b2 h10 c3 g10 d4")).isAlarming());
        QVERIFY(!RowGlance(boardOf("15x15:5 g9 h10 h9 g10 j9")).isAlarming());
        QVERIFY(!RowGlance(boardOf("15x15:5 g9 f9 h9 g10 i9")).isAlarming());
        QVERIFY(!RowGlance(boardOf("15x15:5 g9 e9 h9 k9 i9")).isAlarming());
        QVERIFY(!RowGlance(boardOf("15x15:5 a1 h10 b1 g10 c1")).isAlarming());
        QVERIFY(!RowGlance(boardOf("15x15:5 g9 h10 h9 g10 i9 a1")).isAlarming());
    }

    void mediumAndHardStopOpenThrees()
    {
        constexpr int count = 400;
        for (const auto& positions :
             {std::vector(count, boardOf("15x15:5 g9 h10 h9 g10 i9")),
              openThrees(ThreeKind::Unbroken, count), openThrees(ThreeKind::Broken, count)}) {
            for (const auto& [level, least] :
                 {std::pair(Level::Medium, 85), std::pair(Level::Hard, 97)}) {
                const double stopped = stoppedPercent(*makeSearcher(level), positions);
                QVERIFY2(stopped >= least, figureOf(level, stopped));
            }
        }
    }

    void mediumMissesMoreBrokenThreesThanUnbrokenOnes()
    {
        const auto stopped = [](ThreeKind kind) {
            return stoppedPercent(*makeSearcher(Level::Medium), openThrees(kind, 600));
        };
        QVERIFY(stopped(ThreeKind::Broken) + 2 < stopped(ThreeKind::Unbroken));
    }

    void theStepsBelowBestOpenInTheMiddleOfAnyLargeBoard()
    {
        std::vector<Level> levels = ladderFor(Rules::gomoku());
        std::erase(levels, Level::Best);
        for (const Rules& rules : {Rules::gomoku(), Rules(9, 9, 4), Rules(26, 11, 6)}) {
            for (const Level level : levels) {
                const double inMiddle = middleOpeningPercent(*makeSearcher(level), rules, 50);
                QVERIFY2(inMiddle == 100, figureOf(level, inMiddle));
            }
        }
    }

    void theStepsReplyNearby()
    {
        for (const Level level : ladderFor(Rules::gomoku())) {
            const double nearby =
                nearReplyPercent(*makeSearcher(level), Rules::gomoku(), samples(100));
            QVERIFY2(nearby >= 95, figureOf(level, nearby));
        }
    }

    void everyLadderClimbsFromBeginnerToBest()
    {
        Rng random(1);
        for (int sample = 0; sample < 2000; ++sample)
            QVERIFY(climbsFromBeginnerToBest(ladderFor(randomRules(26, random))));
    }

    void aLadderIsShortWhereMostGamesAreDrawn()
    {
        using enum Level;
        QCOMPARE(ladderFor(Rules()), (std::vector{Beginner, Learner, Novice, Best}));
        QCOMPARE(ladderFor(Rules(4, 4, 4)), (std::vector{Beginner, Learner, Best}));
        QCOMPARE(ladderFor(Rules(5, 6, 4)), ladderFor(Rules(6, 5, 4)));
        QCOMPARE(ladderFor(Rules::gomoku()), (std::vector{Beginner, Learner, Novice, Medium, Hard,
                                                          Expert, Master, Champion, Best}));
    }

    void eachLowerStepBeatsTheOneBelow()
    {
        for (const auto& [rules, games, least] :
             {std::tuple(Rules(), 500, 53), std::tuple(Rules::gomoku(), 60, 70)}) {
            const std::vector<Level> ladder = ladderFor(rules);
            // The higher steps take too long here: `noughts-cli bench ladder` has them.
            for (std::size_t step = 1; step < std::min<std::size_t>(6, ladder.size()); ++step) {
                const double points = pointsAgainst(rules, ladder[step], ladder[step - 1], games);
                QVERIFY2(points >= least, figureOf(ladder[step], points));
            }
        }
    }
};

NOUGHTS_TEST(LevelsTest)
#include "LevelsTest.moc"
