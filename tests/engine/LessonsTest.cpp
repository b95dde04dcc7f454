#include "engine/coach/Analysis.h"
#include "engine/coach/Hint.h"
#include "engine/coach/Story.h"
#include "engine/games/rows/coach/Shapes.h"
#include "tests/support/Fixtures.h"
#include "tests/support/LevelGames.h"
#include "tests/support/Samples.h"
#include "tests/support/ShapeCheck.h"
#include "tests/support/Suite.h"

#include <set>

using namespace noughts;
using namespace noughts::test;

class LessonsTest : public QObject {
    Q_OBJECT

    using Fault = ReviewedMove::Fault;
    using Kind = Formation::Kind;

    static Review reviewOf(const Game& game, std::uint64_t nodes = 60'000)
    {
        Judge judge;
        Budget budget({.nodes = nodes}, {});
        return review(game, judge, budget);
    }

    static Hint hintFor(const QString& game, std::uint64_t nodes = 400'000)
    {
        Judge judge;
        Budget budget({.nodes = nodes}, {});
        return findHint(boardOf(game), judge, budget);
    }

    /// The story of a game that X wins, in which O has these leads after its moves, and X's moves
    /// give back these.
    static Review storyOf(const std::vector<std::pair<double, double>>& leads)
    {
        Game game(Rules::gomoku());
        Review told;
        double lead = 0;
        const auto add = [&](int sign, double next) {
            const Cell move{game.length(), game.length() % 2};
            std::ignore = game.play(move);
            // The inverse of Assessment::lead().
            const auto score = static_cast<int>(sign * 400 * std::sinh(lead / 2));
            const bool isSlip = sign * (lead - next) > 0.85;
            told.moves.push_back({.move = move,
                                  .grade = static_cast<ReviewedMove::Grade>(isSlip),
                                  .before = {.best = Cell{14, 14}, .score = score},
                                  .leadAfter = sign * next});
            lead = next;
        };
        for (const auto& [givenBack, afterOwn] : leads) {
            add(-1, lead + givenBack);
            add(1, afterOwn);
        }
        tellStory(told, game);
        return told;
    }

    const QString m_won = "15x15:5 h8 i9 j6 h7 f9 i7 i8 k7 j7 j8 h10 k9 l10 h9 j9 j4 k8 h6 g5";

private slots:
    void marksOfAnOpeningAreNotBlamed()
    {
        const Game game = gameOf("15x15:5 h8 a1 i8 a15 j8 o1 k8 o15 l8");
        Judge judge;
        Budget budget({.nodes = 60'000}, {});
        std::vector<int> progress;
        const Review found =
            review(game, judge, budget, [&](int done) { progress.push_back(done); }, 3);
        QVERIFY(reviewOf(game).moves[1].better() && !found.moves[1].isSlip());
        QCOMPARE(progress, (std::vector{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}));
    }

    void shapesGetThePlayersNames()
    {
        for (const auto& [position, kind] : std::vector<std::pair<QString, Kind>>{
                 {"15x15 x=g8", Kind::OpenTwo},
                 {"15x15 x=f8g8", Kind::OpenThree},
                 {"15x15 x=e8g8", Kind::BrokenThree},
                 {"15x15 x=f8g8 o=e8", Kind::None},
                 {"15x15 x=f8g8 o=d8j8", Kind::None},
                 {"15x15 x=e8f8g8 o=d8", Kind::Four},
                 {"15x15 x=e8f8g8", Kind::OpenFour},
                 {"15x15 x=f8g8h9h10", Kind::DoubleThree},
                 {"15x15 x=e8f8g8h9h10 o=d8", Kind::FourThree},
                 {"15x15 x=e8g8i8k8", Kind::DoubleFour},
                 {"15x15 x=d8e8f8g8", Kind::Five},
                 {"15x15:5:exact x=c8e8f8g8", Kind::Four},
                 {"15x15:5:caro x=e8f8g8 o=c8", Kind::Four},
                 {"15x15:5:caro x=e8f8g8 o=c8i8", Kind::None},
                 {"15x15:5:renju x=g8i8h7h9", Kind::DoubleThree}}) {
            const Board board = boardOf(position);
            const Formation made = formationAt(board, cellOf("h8"), Mark::X);
            QVERIFY2(made.kind == kind, qPrintable(position));
            QVERIFY2(ShapeCheck(board).with(cellOf("h8"), Mark::X).holds(made),
                     qPrintable(position));
        }
        QCOMPARE(
            factsOf(boardOf("15x15:renju g8 i9 i8 j10 h7 k11 h9 a1 l12"), cellOf("g7")).made.kind,
            Kind::ForcedFoul);
        QCOMPARE(factsOf(boardOf("15x15 x=e8f8g8 turn=o"), cellOf("h8")).blocked.kind,
                 Kind::OpenThree);
    }

    void theIndependentCheckRefusesFalseNames()
    {
        const MarkRow three{MarkRow::Kind::OpenThree, Mark::X, {cellOf("f8"), {1, 0}, 3}};
        QVERIFY(ShapeCheck(boardOf("15x15 x=f8g8h8")).holds(three));
        QVERIFY(!ShapeCheck(boardOf("15x15 x=f8g8h8 o=i8")).holds(three));
        QVERIFY(!ShapeCheck(boardOf("15x15 x=f8h8")).holds(three));
    }

    void aRoutHasItsLessons()
    {
        const Review found = reviewOf(gameOf("15x15:5 h8 a1 i8 a15 j8 o1 k8 o15 l8"));
        QCOMPARE(found.loser, Mark::O);
        QCOMPARE(found.moves[1].fault, Fault::FarAway);
        QCOMPARE(found.moves[5].fault, Fault::IgnoredThree);
        QCOMPARE(found.moves[5].formation.kind, Kind::OpenThree);
        QVERIFY(std::ranges::count(found.mainLessons(), 5) == 1);
        // Nothing stops an open four, so the last move is no slip.
        QVERIFY(!found.moves[7].isSlip());
        QVERIFY(found.lessonsOf(Mark::X).empty());
    }

    void aMissedWinIsNamedEvenIfTheGameIsStillWon()
    {
        const Review found = reviewOf(gameOf("15x15:5 h8 a1 i8 a15 j8 o1 k8 o15 h9 a8 l8"));
        QCOMPARE(found.moves[8].fault, Fault::SlowWin);
        QCOMPARE(found.moves[8].formation.kind, Kind::Five);
        QCOMPARE(found.moves[8].evidence.winner, Mark::X);
    }

    void everyLoserLearnsSomethingTrue()
    {
        Rng random(1);
        std::set<ReviewedMove::Merit> merits;
        for (const QString rules :
             {"15x15", "15x15:renju", "15x15:5:exact", "15x15:caro", "11x9:5"}) {
            for (int sample = 0; sample < samples(5) / 2 + 1; ++sample) {
                Game game =
                    gameBetween(Level::Champion, Level::Novice, gameOf(rules).rules(), random);
                const Review found = reviewOf(game, 30'000);
                const QByteArray text = textOf(game.board()).toUtf8();
                QVERIFY2(!found.mainLessons().empty() && found.mainLessons().size() <= 3, text);
                for (int ply = 0; const ReviewedMove& move : found.moves) {
                    game.seek(ply++);
                    const Board& board = game.board();
                    QVERIFY2(ShapeCheck(board).holds(factsOf(board, move.move)), text);
                    QVERIFY2(
                        holds(move.evidence, move.missesWin() ? board : after(board, move.move)),
                        text);
                    QVERIFY2(isOnBoard(move, board), text);
                    merits.insert(move.merit);
                }
            }
        }
        QVERIFY(merits.contains(ReviewedMove::Merit::FoundWin));
    }

    void onlyALossThatLastsDecidesAGame()
    {
        const Review comesBack = storyOf({{0, -3}, {3, 0}, {0, -2.5}, {0, -3}});
        QCOMPARE(comesBack.decidingMove, 5);
        QVERIFY(!comesBack.slide);

        const Review slides = storyOf({{0, 0}, {0, -0.6}, {0, -1.3}, {0, -2.2}, {0, -3}, {0, -3}});
        QCOMPARE(slides.slide.value().first, 3);
        QCOMPARE(slides.slide->last, 7);
        QCOMPARE(storyOf({{0, -3}, {3, 0}}).decidingMove, std::nullopt);
    }

    void theOnlyDefenceIsPraised()
    {
        const Review found = reviewOf(gameOf("3x3 a1 b2"));
        QCOMPARE(found.moves[1].merit, ReviewedMove::Merit::OnlyDefence);
        QCOMPARE(found.moves[0].merit, ReviewedMove::Merit::None);
    }

    void aHintAndTheValuesAgreeOnAWin()
    {
        const Hint hint = hintFor(m_won);
        QCOMPARE(hint.assessment.verdict.value, Value::Win);
        QVERIFY(!hint.assessment.verdict.plies);
        QCOMPARE(hint.forcedWin.winner, Mark::O);
        QVERIFY(holds(hint.forcedWin, boardOf(m_won)));
        Judge judge;
        Budget budget({.nodes = 600'000}, {});
        const std::vector<MoveValue> values = analyse(boardOf(m_won), judge, budget);
        QCOMPARE(values.front().value, Value::Win);
        // Both i5 and l6 win.
        QCOMPARE_GT(std::ranges::find(values, hint.move, &MoveValue::move)->chance, 0.95);
    }

    void aHintSaysThatAGameIsLostAndShowsHow()
    {
        const QString lost = m_won + " i5 k3 i4 i6 h5 l9 m10";
        const Hint hint = hintFor(lost);
        QCOMPARE(hint.assessment.verdict.value, Value::Loss);
        QCOMPARE(hint.forcedWin.winner, opponent(boardOf(lost).toMove()));
        QVERIFY(holds(hint.forcedWin, after(boardOf(lost), hint.move)));
    }

    void aHintDrawsLinesAndNotCells()
    {
        const Hint hint = hintFor("3x3 a1");
        QCOMPARE(nameOf(hint.move), "b2");
        QCOMPARE(hint.rows.size(), 4);
        const Hint block = hintFor("3x3 a1 b2 b1");
        QCOMPARE(block.rows.back().span, (Run{cellOf("a1"), {1, 0}, 3}));
    }
};

NOUGHTS_TEST(LessonsTest)
#include "LessonsTest.moc"
