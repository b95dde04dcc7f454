#include "app/wording/HintWords.h"
#include "app/wording/LessonWords.h"
#include "app/wording/ShapeWords.h"
#include "engine/search/general/Probe.h"
#include "tests/support/Samples.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

using namespace noughts;
using namespace noughts::test;

namespace {

bool namesACell(const QString& text)
{
    static const QRegularExpression cellName(R"(\b[a-z]\d+\b)");
    return text.contains(cellName);
}

int waysToWin(Board board)
{
    return board.isOver() ? 0 : static_cast<int>(winningCells(board).size());
}

/// Checks what the advice claims of the next few moves against the referee.
bool holdsOnTheBoard(const HintWords::Advice& advice, const Board& board, Cell move)
{
    const Board next = after(board, move);
    const auto& [title, reason] = advice;
    if (title == "Win here")
        return winnerOf(next.outcome().result) == board.toMove();
    if (title == "Set a trap here") {
        return std::ranges::all_of(next.allowedCells(),
                                   [&](Cell reply) { return waysToWin(after(next, reply)) > 0; });
    }
    if (reason.contains("one move from winning"))
        return waysToWin(withTurnPassed(board)) > 0 && waysToWin(next) == 0;
    if (reason.contains("can still win on the next move"))
        return waysToWin(next) > 0;
    if (reason.contains("must block"))
        return waysToWin(withTurnPassed(next)) > 0;
    return true;
}

} // namespace

class SmallBoardWordsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void aHintIsAShortInstruction_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("spoken");
        for (const auto& [game, spoken] :
             {std::pair{"3x3 a1 b2 b1", "Block here: c1. X is one move from winning."},
              {"3x3 a1 b2 b1 b3", "Win here: c1. It completes your line."},
              {"3x3 a1",
               "Take the centre: b2. More lines go through it than through any other square."},
              {"gravity d1 a1 d2 a2 d3", "Block here: column 4 (d4). X is one move from winning."}})
            QTest::newRow(game) << game << spoken;
    }

    void aHintIsAShortInstruction()
    {
        QFETCH(QString, game);
        QFETCH(QString, spoken);
        const Board board = boardOf(game);
        Judge judge;
        Budget budget({.nodes = 20'000}, {});
        QCOMPARE(HintWords::spoken(findHint(board, judge, budget), board.rules()), spoken);
    }

    void everyHintIsShortAndTrueAndNamesNoCell()
    {
        constexpr int longestLine = 100;
        Rng random(26);
        Judge judge;
        for (const char* game :
             {"3x3", "misere", "vanishing", "4x4:3", "5x5:4", "6x6:5", "gravity", "ultimate"}) {
            const Rules rules = boardOf(game).rules();
            for (int sample = 0; sample < samples(60); ++sample) {
                const Board board = randomGame(rules, sample % rules.cellCount(), random).board();
                if (board.isOver())
                    continue;
                Budget budget({.nodes = 4000}, {});
                const Hint hint = findHint(board, judge, budget);
                const HintWords::Advice advice = HintWords::advice(hint, rules);
                const QString line = advice.title + u' ' + advice.reason;
                const QByteArray where = (textOf(board) + ": " + line).toUtf8();
                QVERIFY2(!namesACell(line) && line.size() <= longestLine, where);
                QVERIFY2(advice.reason.count(u'.') == 1, where);
                QVERIFY2(holdsOnTheBoard(advice, board, hint.move), where);
                QVERIFY2(HintWords::spoken(hint, rules).contains(nameOf(hint.move)), where);
            }
        }
    }

    void lessonsAndCaptionsNameNoCell()
    {
        Rng random(27);
        int slips = 0;
        for (const char* name : {"3x3", "misere", "vanishing", "5x5:4", "gravity", "ultimate"}) {
            Game game = randomGame(boardOf(name).rules(), 60, random);
            Judge judge;
            Budget budget({.nodes = 60'000}, {});
            const Review found = review(game, judge, budget);
            for (int ply = 0; const ReviewedMove& move : found.moves) {
                game.seek(ply++);
                const Board& board = game.board();
                const MoveFacts facts = factsOf(board, move.move);
                QString text = ShapeWords::caption(facts, game.rules()) +
                               ShapeWords::answer(facts, game.rules()) +
                               LessonWords::praise(move, board);
                if (move.isSlip()) {
                    text += LessonWords::slip(move, board) + LessonWords::answer(move, board);
                    ++slips;
                }
                QVERIFY2(!namesACell(text), qPrintable(textOf(board) + ": " + text));
            }
        }
        QCOMPARE_GT(slips, 5);
    }

    void aHintBringsCoordinatesOnlyToALargeBoard()
    {
        WindowDriver app(twoPeople("3x3 a1 b2 b1"));
        app.choose("Hint");
        QTRY_VERIFY(app.window().board().model().pointer().move);
        QVERIFY(!app.window().page().moveList().look().namesCells);
        QCOMPARE(app.window().board().model().pointer().strokes,
                 (std::vector{Stroke{{cellOf("a1"), {1, 0}, 3}, Mark::X}}));

        const Board gomoku = boardOf("15x15 h8 a1 i8 a2 j8 a3 k8 a4");
        Judge judge;
        Budget budget({.nodes = 2000}, {});
        QVERIFY(
            namesACell(HintWords::advice(findHint(gomoku, judge, budget), gomoku.rules()).title));
    }

    void theMarkThatVanishesIsCalledDotted()
    {
        WindowDriver app(twoPeople("vanishing a1 b2 a2 a3 c1 c2"));
        QVERIFY(app.label("detail").contains("The dotted X vanishes next."));
        QVERIFY(app.activities().top().scene().spoken.contains("The X on a1 vanishes next."));
    }

    void valuesComeWithTheirKey()
    {
        WindowDriver app(twoPeople("3x3 a1"));
        app.choose("Move Values");
        QCOMPARE(app.label("detail"), "Each square shows how best play ends if O plays there.");
        app.choose("Move Values");
        QVERIFY(!app.label("detail").contains("best play"));
        app.paste("15x15 h8");
        app.choose("Move Values");
        QVERIFY(app.label("detail").startsWith("For White: W3 wins in 3 moves"));
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(SmallBoardWordsTest)
#include "SmallBoardWordsTest.moc"
