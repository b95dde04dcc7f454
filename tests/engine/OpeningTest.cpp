#include "engine/games/rows/RowRules.h"
#include "engine/records/Sgf.h"
#include "engine/records/TermsText.h"
#include "engine/search/Minimax.h"
#include "engine/search/OpeningPlan.h"
#include "engine/search/TimePlan.h"
#include "tests/support/FirstRecord.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

#include <set>

using namespace noughts;
using namespace noughts::test;
using namespace std::chrono_literals;

/// Opening rules and clocks.
class OpeningTest : public QObject {
    Q_OBJECT

    struct Begun {
        Opening opening;
        Game game = Game(renjuRules());

        std::optional<Refusal> take(const QString& steps)
        {
            for (const QString& step : steps.split(u' ', Qt::SkipEmptyParts)) {
                if (const auto refusal = opening.play(*readStep(step.toStdString()), game))
                    return refusal;
            }
            return std::nullopt;
        }

        /// Whether the player who began is the one to act.
        bool isOpenersTurn() const
        {
            return (opening.actor(game.board()) == Mark::X) != opening.isSwapped();
        }
        bool operator==(const Begun&) const = default;
    };

    static constexpr auto fourMarks = "h8 o h9 x h10 o h11";
    static constexpr auto tenOffers = "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10";

private slots:
    void turnsFollowTheRule_data()
    {
        QTest::addColumn<bool>("isSwap2");
        QTest::addColumn<QString>("steps");
        // Before each step: 1 for the player who began, 2 for the other.
        QTest::addColumn<QString>("actors");
        QTest::addColumn<bool>("endsSwapped");
        QTest::newRow("stay") << true << "h8 h9 j10 o a1 a2" << "111221" << false;
        QTest::newRow("stay by moving") << true << "h8 h9 j10 a1 a2" << "11121" << false;
        QTest::newRow("swap") << true << "h8 h9 j10 x a1 a2" << "111212" << true;
        QTest::newRow("two, X") << true << "h8 h9 j10 two g7 g8 x a1" << "11122212" << false;
        QTest::newRow("two, O") << true << "h8 h9 j10 two g7 g8 a1 a2" << "11122212" << true;
        QTest::newRow("no swaps") << false << "h8 h9 h10 h11 d4 a1 a2" << "1212121" << false;
        QTest::newRow("all swaps")
            << false << "h8 x h9 o h10 x h11 o d4 x a1 a2" << "121212121212" << true;
        QTest::newRow("ten") << false << QString("%1 ten %2 a3 o1 o2").arg(fourMarks, tenOffers)
                             << "122112211111111111221" << false;
    }

    void turnsFollowTheRule()
    {
        QFETCH(bool, isSwap2);
        QFETCH(QString, steps);
        Begun begun{Opening(isSwap2 ? OpeningRule::Swap2 : OpeningRule::Taraguchi10)};
        QString actors;
        for (const QString& step : steps.split(u' ')) {
            actors += begun.isOpenersTurn() ? u'1' : u'2';
            QCOMPARE(begun.take(step), std::nullopt);
        }
        QTEST(actors, "actors");
        QTEST(begun.opening.isSwapped(), "endsSwapped");
        QVERIFY(begun.opening.isDone());
    }

    void refusesWhatTheRuleForbidsAndChangesNothing()
    {
        const QString offering = QString(fourMarks) + " ten ";
        for (const auto& [before, step, refusal] : QList<std::tuple<QString, QString, Refusal>>{
                 {"", "h9", Refusal::OutsideSquare},
                 {"", "x", Refusal::NotAChoice},
                 {"h8", "h10", Refusal::OutsideSquare},
                 {"h8", "ten", Refusal::NotAChoice},
                 {"h8", "pass", Refusal::NoPass},
                 {"h8 h9", "k8", Refusal::OutsideSquare},
                 {fourMarks, "m8", Refusal::OutsideSquare},
                 {fourMarks, "two", Refusal::NotAChoice},
                 {offering + "g9", "g9", Refusal::AlreadyOffered},
                 {offering + "g9", "i9", Refusal::AlreadyOffered},
                 // This shape is the same upside down, about a point that is not the centre.
                 {"h8 i8 i9 h9 ten g7", "j10", Refusal::AlreadyOffered},
                 {offering + tenOffers, "b1", Refusal::NotOffered},
                 {"h8 h9 i8 h10 g7 a1 g6 a3", "g8", Refusal::Forbidden}}) {
            Begun begun{Opening(OpeningRule::Taraguchi10)};
            QCOMPARE(begun.take(before), std::nullopt);
            const Begun kept = begun;
            QVERIFY2(begun.take(step) == refusal, qPrintable(before + " + " + step));
            QVERIFY(begun == kept);
        }
        QVERIFY(!suits(OpeningRule::Swap2, Rules()));
        QVERIFY(!suits(OpeningRule::Taraguchi10, Rules::gomoku()));
    }

    void everyPlanIsLegalAndSurvivesUndoRedoAndText()
    {
        Rng random(1);
        std::set<Step::Kind> kinds;
        for (int sample = 0; sample < 60; ++sample) {
            Begun begun{Opening(sample % 2 == 0 ? OpeningRule::Swap2 : OpeningRule::Taraguchi10)};
            std::vector<Begun> states{begun};
            while (!begun.opening.isDone()) {
                std::vector<Step> plan =
                    planOpening(begun.opening, begun.game, {.nodes = 300}, random, {});
                if (const auto choices = begun.opening.choices();
                    !choices.empty() && sample % 3 == 0)
                    plan = {{pickAny(choices, random)}};
                QVERIFY(!plan.empty());
                for (const Step step : plan) {
                    kinds.insert(step.kind);
                    QCOMPARE(begun.opening.play(step, begun.game), std::nullopt);
                    states.push_back(begun);
                }
            }
            QCOMPARE(
                begun.opening.play({.cell = begun.game.board().allowedCells().front()}, begun.game),
                std::nullopt);
            const Record record{.game = begun.game, .opening = begun.opening, .clock = {5min, 3s}};
            QCOMPARE(readRecord(writeSgf(record)), record);

            const Begun whole = begun;
            for (; !states.empty(); states.pop_back()) {
                begun.opening.undo(begun.game);
                QCOMPARE(readOpening(openingText(begun.opening), begun.game), begun.opening);
                Begun cut = begun;
                cut.opening.truncate(cut.game);
                QVERIFY(cut == states.back());
            }
            while (begun.opening.canRedo(begun.game))
                begun.opening.redo(begun.game);
            QVERIFY(begun == whole);
        }
        QCOMPARE(kinds.size(), 5);
    }

    void textThatIsNotThisGamesOpeningIsRefused()
    {
        const Game game = gameOf("15x15:5 h8 h9 j10 a1");
        QVERIFY(readOpening("swap2 h8 h9 j10 x", game));
        for (const char* text : {"swap2 h8 h9 j11 x", "swap2 h8 h9 j10", "swap2 h8 h9 j10 x a1",
                                 "swap2 h8 | h9 j10 x", "swap3", "taraguchi10 h8", "swap2 h8 h8"})
            QVERIFY2(!readOpening(text, game), text);
    }

    void takesTheBetterSide()
    {
        Rng random(1);
        for (const auto& [marks, side] : {std::pair{"h8 a1 i9", Mark::X}, {"a1 h8 o15", Mark::O}}) {
            Begun begun{Opening(OpeningRule::Swap2), Game(Rules::gomoku())};
            QCOMPARE(begun.take(marks), std::nullopt);
            QCOMPARE(planOpening(begun.opening, begun.game, {.nodes = 3000}, random, {}),
                     std::vector{Step::taking(side)});
        }
    }

    void proposalsAreVariedAndLevel()
    {
        Rng random(2);
        Minimax judge(Strength::Light);
        std::set<std::string> proposals;
        int totalLead = 0;
        const int count = samples(10);
        for (int sample = 0; sample < count; ++sample) {
            Begun begun{Opening(OpeningRule::Swap2), Game(Rules::gomoku())};
            for (const Step step :
                 planOpening(begun.opening, begun.game, {.nodes = 40'000}, random, {}))
                QCOMPARE(begun.opening.play(step, begun.game), std::nullopt);
            proposals.insert(openingText(begun.opening));
            Budget budget({.nodes = 20'000}, {});
            totalLead += std::abs(judge.think(begun.game.board(), budget, random).score);
        }
        QCOMPARE(std::ssize(proposals), count);
        QVERIFY2(totalLead < count * Evaluator::scoreUnit / 2,
                 qPrintable(QString::number(totalLead / count)));
    }

    void clocksAreReadAsTypedAndWrittenOneWay()
    {
        QCOMPARE(readClock("5+3"), (TimeControl{5min, 3s}));
        QCOMPARE(readClock(" 0,5 + .25 "), (TimeControl{30s, 250ms}));
        QCOMPARE(readClock("10"), (TimeControl{10min}));
        QCOMPARE(readClock("30 S"), TimeControl::perMove(30s));
        for (const char* text :
             {"", "0+3", "5+", "-1+0", "5+3+1", "601+0", "1+99999999999", "0s", "soon"})
            QVERIFY2(!readClock(text), text);
        for (const TimeControl& control :
             {TimeControl{5min, 3s}, {1001ms, 1ms}, TimeControl::perMove(1500ms)})
            QCOMPARE(readClock(clockText(control)), control);
        QCOMPARE(clockText({90s, 2s}), "1.5+2");
    }

    void aPlannedClockOutlastsTheLongestGame()
    {
        constexpr auto overrun = 4ms;
        for (const TimeControl& control :
             {TimeControl{1s}, {1s, 50ms}, {5min, 3s}, {100ms, 10s}, TimeControl::perMove(50ms)}) {
            GameClock clock{control};
            for (int free = 225; free > 0; free -= 2) {
                const TimePlan plan = planTime(control, clock.leftFor(Mark::X), free);
                QCOMPARE(plan.longest.has_value(), !control.isPerMove);
                clock.spend(Mark::X, plan.longest.value_or(plan.usual) + overrun);
                QVERIFY2(!clock.hasRunOut(Mark::X), clockText(control).c_str());
                clock.press(Mark::X);
            }
        }
        QVERIFY(planTime({5min, 3s}, 5min, 200).usual > 10s);
    }
};

NOUGHTS_TEST(OpeningTest)
#include "OpeningTest.moc"
